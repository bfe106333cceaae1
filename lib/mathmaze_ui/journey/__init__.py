"""The journey: its map, its lessons and its puzzles."""
