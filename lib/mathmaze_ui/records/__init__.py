"""The classes that a device has been handed, and its pupils' records."""
