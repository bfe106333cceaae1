"""Sixty stages of three puzzles, and how far a child has come. A race loads none of it."""
