"""The journey's pictures: its worlds, its walker, its twists and its lessons."""
