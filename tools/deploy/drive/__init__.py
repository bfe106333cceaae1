"""Builds the game for a drive, finds the drives, and carries out a plan on them."""
