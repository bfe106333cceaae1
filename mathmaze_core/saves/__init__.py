"""What outlives a power cut, as bytes. docs/saves.md gives the formats."""
