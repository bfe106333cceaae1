"""What goes on a handheld's drive, and how it gets there."""
