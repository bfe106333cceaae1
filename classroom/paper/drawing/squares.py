"""Squared paper to work on, as in an exercise book."""

from reportlab.lib.units import mm

from . import ink
from .box import Box
from .pen import Pen

SQUARE: float = 5 * mm


def draw_squares(pen: Pen, box: Box, corner: tuple[int, int] = (0, 0), top: int = 0) -> None:
    """Fills the box, but for `corner` columns and rows at its top left, and its `top` rows."""
    columns, rows = int(box.width / SQUARE), int(box.height / SQUARE)

    def draw() -> None:
        for column in range(columns + 1):
            start = corner[1] if column < corner[0] else top
            pen.line([(column * SQUARE, y * SQUARE) for y in (start, rows)], 0.4, ink.FAINT)
        for row in range(top, rows + 1):
            start = corner[0] if row < corner[1] else 0
            pen.line([(x * SQUARE, row * SQUARE) for x in (start, columns)], 0.4, ink.FAINT)

    pen.stamp("squares{}x{}-{}x{}-{}".format(columns, rows, *corner, top), draw, (box.x, box.y))
