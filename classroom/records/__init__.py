"""Reads the pupils' records, and counts each answer once."""
