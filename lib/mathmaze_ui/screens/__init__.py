"""One module a screen. `SCREEN` is its class, and the module's name is how others ask for it."""
