"""Imports Blinka's displayio quietly. Import this before any screen."""

import contextlib
import io
import os

# Left to itself, Blinka looks for GPIO, and prints warnings where only JSON may go.
os.environ["BLINKA_FORCECHIP"] = "GENERIC_X86"
os.environ["BLINKA_FORCEBOARD"] = "GENERIC_LINUX_PC"
with contextlib.redirect_stdout(io.StringIO()):
    import displayio

    # isort: split
    import bitmaptools  # noqa: F401
    import vectorio  # noqa: F401
    from busdisplay import BusDisplay
    from fourwire import FourWire

# Its refresh thread would wake a thousand times a second with nothing to do.
displayio._stop_background()  # type: ignore[attr-defined]

__all__ = ["BusDisplay", "FourWire", "displayio"]
