"""The journey's map, and the celebration at each world's end."""
