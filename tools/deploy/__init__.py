"""Compiles the game, and puts it on a drive, in a UF2 or in a page."""
