"""What an answer tells about a child, and the record kept of it."""
