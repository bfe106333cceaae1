"""A teacher's own puzzles: her text, what can be made of it, and the set that a device gets."""
