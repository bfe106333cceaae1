"""The game of Math Maze. It imports nothing but itself, and has no screen, clock or file."""
