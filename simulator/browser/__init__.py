"""The browser as a board: one web page that runs the device's code. docs/web.md has the map."""
