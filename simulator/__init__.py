"""The game on a computer, as more boards."""
