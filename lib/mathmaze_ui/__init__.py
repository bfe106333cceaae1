"""Math Maze on a screen: the main loop, screens, views, texts and sound."""
