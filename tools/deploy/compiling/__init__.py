"""Turns the device's source into the modules that a drive gets. See docs/architecture.md."""
