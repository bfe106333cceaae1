"""Keeps the save, so that a power cut leaves all of a write or none of it."""
