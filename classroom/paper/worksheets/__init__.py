"""Puzzles on paper, and their answer key."""
