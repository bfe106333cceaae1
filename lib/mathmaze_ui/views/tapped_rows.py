"""A list under a finger: the buttons beside its values, and what a tap does."""

from __future__ import annotations

from mathmaze_core.maze.grid import LEFT, RIGHT

from .. import marks
from ..board import P1
from ..colours import GOLD, WALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..canvas.canvas import Box, Canvas
    from ..screen import Area, Outcome

_BUTTON = 34


def _side(row: Box, above: int, width: int, side: int) -> Box:
    """Where a tap takes a value back, or on."""
    return row[0] + row[2] - width * (1 + (side == LEFT)), row[1] + above, width, row[3] - above


def draw_buttons(canvas: Canvas, row: Box, above: int, changes: bool) -> int:
    """Returns the width that they take."""
    canvas.box(row[0], row[1] + row[3] - 1, row[2], 1, WALL)
    for side in (LEFT, RIGHT) if changes else ():
        x, y, width, height = _side(row, above, _BUTTON, side)
        canvas.box(x + 2, y + 3, width - 4, height - 6, WALL, 6)
        x, y = x + (width - canvas.mark) // 2, y + (height - canvas.mark) // 2
        canvas.picture("marks", marks.ARROW + side, x, y, GOLD)
    return 2 * _BUTTON * changes


def row_areas(canvas: Canvas, rows: Any, repeats: bool) -> list[Area]:
    """A row with no value is taken. If the picked one `repeats`, its arrows can be held."""

    def tap(place: int, *keys: int) -> Callable[[], Outcome]:
        def press() -> Outcome:
            rows.place = place
            return iter(keys) if keys else None

        return press

    areas: list[Area] = []
    for place, box in zip(range(rows.first(), len(rows.names)), rows.boxes):
        key = rows.names[place]
        _, _, value, locked = rows.row(key)
        half = max(canvas.measure(f"<{value}>") // 2, canvas.mark) + canvas.gap
        width = _BUTTON if canvas.fingers else half
        for side, way in ((LEFT, "less"), (RIGHT, "more")) if value and not locked else ():
            action = side if repeats and place == rows.place else tap(place, side)
            areas.append((f"{key}-{way}", _side(box, rows.above, width, side), action))
        name = (box[0], box[1], box[2] - 2 * width * bool(value and not locked), box[3])
        areas.append((key, name, tap(place) if value else tap(place, P1)))
    return areas
