"""Touch and the mouse, for the window and the page. Each screen says what can be touched."""
