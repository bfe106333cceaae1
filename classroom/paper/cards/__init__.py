"""The card game, to print and cut out."""
