"""The drawings behind the device's art files."""
