"""The backs of the cards. Every target card has the same one, so a pile gives nothing away."""

from functools import partial

from ..drawing import ink
from ..drawing.box import Box, Point
from ..drawing.font import BOLD
from ..drawing.pen import MIDDLE, Pen

NUMBER, TARGET, ERROR = "number", "target", "error"
# A back is drawn at this size, and scaled.
_SIDE = 100
_PATH = ((50, 50), (50, 32), (68, 32), (68, 68), (86, 68))


def draw_back(pen: Pen, at: Point, side: float, kind: str) -> None:
    pen.stamp(f"back-{kind}", partial(_back, pen, kind), at, side / _SIDE)


def _back(pen: Pen, kind: str) -> None:
    """It has no frame, which would show how far a printer's two sides are out of line."""
    middle = _SIDE / 2, _SIDE / 2
    if kind == NUMBER:
        for row in range(5):
            for column in range(5):
                pen.box(Box(6.5 + 18 * column, 6.5 + 18 * row, 15, 15), 3, ink.FAINT)
        pen.line(_PATH, 11)
        pen.line(_PATH, 8, ink.PATH)
        pen.disc(middle, 8, ink.PATH, line=2)
    elif kind == TARGET:
        # The rings also hide what would show through from the face.
        for ring, radius in enumerate((46, 38, 30, 22)):
            pen.disc(middle, radius, ink.PATH if ring % 2 else ink.GREY, line=1)
        pen.text("?", middle, 36, BOLD, MIDDLE)
    else:
        for slant in (26, -26):
            pen.line([(24, 50 - slant), (76, 50 + slant)], 14)
