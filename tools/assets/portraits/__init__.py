"""Draws the pupils' pictures."""
