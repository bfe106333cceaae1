"""Decides what to change on a drive, and writes nothing. The desk runs it too, on Pyodide."""
