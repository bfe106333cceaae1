"""The teacher's side, in Python that also runs on Pyodide."""
