"""The mode for the projector."""
