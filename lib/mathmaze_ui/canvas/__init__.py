"""What the screens draw on, and the handheld's way of providing it."""
