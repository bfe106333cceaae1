"""The teacher's desk: a page, and the Python that it calls on Pyodide."""
