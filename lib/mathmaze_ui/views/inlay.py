"""Builds a large card within its patch from parts, which a handheld paints three times as fast.

There, a bare patch is quick, and so is one that just holds a picture. A page needs no such help.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas


def inlay(canvas: Canvas, x: int, y: int, width: int, height: int, rgb: int, radius: int) -> None:
    if canvas.fingers:
        canvas.box(x, y, width, height, rgb, radius)
    else:
        cut = radius // 3
        canvas.begin(x + cut, y, width - 2 * cut, cut, rgb)
        canvas.begin(x, y + cut, width, height - 2 * cut, rgb)
        canvas.begin(x + cut, y + height - cut, width - 2 * cut, cut, rgb)


def draw_next_in(canvas: Canvas, middle: int, y: int, width: int, height: int, rgb: int) -> None:
    """Says where the next picture or words lie, on an inlay of that colour."""
    if canvas.fingers:
        return
    width = max(width, canvas.card)
    canvas.begin(middle - width // 2, y, width, height, rgb)
