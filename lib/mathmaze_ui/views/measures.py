"""What the table's views and the art that is drawn for them must agree on."""

from __future__ import annotations

CLOCK_STEPS = 16
# Where each page of "line" ends. Its unit is a whole number of pixels, so that hops are alike.
LINE_ENDS = (10, 20, 30, 100)


def line_measures(width: int, end: int) -> tuple[int, int]:
    """Where 0 lies on a line of that width, and its unit."""
    unit = (width - width // 12) // end
    return (width - unit * end) // 2 - 1, unit
