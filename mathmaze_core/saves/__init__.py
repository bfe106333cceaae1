"""What outlives a power cut, as bytes. docs/formats.md describes them."""
