"""The Python that runs in the page, on MicroPython. It and the scripts exchange only JSON."""
