"""Lays out a list's places, with `adafruit_displayio_layout`."""

from __future__ import annotations

from adafruit_displayio_layout.layouts.grid_layout import GridLayout
from displayio import Group

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .canvas import Box


class _Place(Group):
    """The layout gives it a corner and a size."""

    width = height = 0


def cells(box: Box, across: int, down: int) -> list[Box]:
    x, y, width, height = box
    layout = GridLayout(x, y, width, height, (across, down))
    places = [_Place() for _ in range(across * down)]
    for n, place in enumerate(places):
        layout.add_content(place, (n % across, n // across), (1, 1), layout_cells=False)
    layout.layout_cells()
    return [(x + place.x, y + place.y, place.width, place.height) for place in places]
