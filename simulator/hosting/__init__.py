"""What the desktop and the browser share."""
