"""The table of settings, and the reader of settings.toml."""
