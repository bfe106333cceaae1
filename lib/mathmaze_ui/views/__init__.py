"""The parts that screens are made of. Each repaints only what changes."""
