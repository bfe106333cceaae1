"""The desktop as one more board."""
