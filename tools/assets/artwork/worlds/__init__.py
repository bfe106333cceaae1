"""The journey's pictures. Unlike the others they are in full colour, with a palette a world."""
