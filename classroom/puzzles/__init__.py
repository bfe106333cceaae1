"""Grids, paths and deals as people write and read them."""
