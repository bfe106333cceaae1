"""The grid, its paths, and the targets that can be dealt on it."""
