"""Reading what a person hands in, and writing without loss."""
