"""Makes the art, the puzzles and the gallery."""
