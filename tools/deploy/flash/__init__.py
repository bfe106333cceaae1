"""One UF2 file that holds both CircuitPython and the game's drive."""
