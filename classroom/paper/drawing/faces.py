"""The faces of the cards: numbers, targets and the error card."""

from functools import partial

from mathmaze_core.maze.levels import ANY, DIVIDE, GREEN, RED, TIMES
from mathmaze_core.maze.path import DEMANDS

from ...puzzles.notation import PRINTED
from . import ink
from .box import Box, Point
from .font import BOLD
from .pen import MIDDLE, Pen
from .signs import draw_sign

_COLOURS = {ANY: ink.WHITE, GREEN: ink.GREEN, RED: ink.RED, TIMES: ink.BLUE, DIVIDE: ink.ORANGE}
# A target's frame is drawn at this size, and scaled.
_SIDE = 100


def draw_target(
    pen: Pen,
    at: Point,
    side: float,
    card: int,
    number: int | None,
    loose: bool = False,
    signs: str = PRINTED,
) -> None:
    """A `loose` card is cut out, and may be seen from any side."""
    pen.stamp(f"target{card}", partial(_frame, pen, card, signs), at, side / _SIDE)
    if number is not None:
        middle = at[0] + side / 2, at[1] + side * (0.5 if card == ANY else 0.36)
        _number(pen, middle, side * (0.54 if number < 100 else 0.44), number, loose)


def draw_number_card(pen: Pen, at: Point, side: float, number: int) -> None:
    face = Box(*at, side, side)
    pen.box(face, side * 0.1, line=1.2)
    _number(pen, face.middle, side * (0.72 if number < 100 else 0.52), number, loose=True)


def draw_error_card(pen: Pen, at: Point, side: float, label: str) -> None:
    face = Box(*at, side, side)
    pen.box(face.inset(2), side * 0.1, line=5)
    x, y, arm = face.middle[0], face.y + side * 0.36, side * 0.17
    for slant in (arm, -arm):
        pen.line([(x - arm, y - slant), (x + arm, y + slant)], side * 0.1)
    below = Box(face.x + 9, face.y + side * 0.63, side - 18, side * 0.3)
    pen.paragraph(label, below, (14, 11), BOLD, MIDDLE)


def _badge(pen: Pen, at: Point, radius: float, sign: str) -> None:
    """Stands for one step with that sign."""
    pen.disc(at, radius, ink.WHITE, line=radius * 0.13)
    draw_sign(pen, at, radius / 2, radius * (0.32 if sign == "−" else 0.22), sign, ink.BLACK)


def _frame(pen: Pen, card: int, signs: str) -> None:
    face = Box(0, 0, _SIDE, _SIDE)
    pen.box(face, 10, _COLOURS[card], line=1.8)
    window = face.inset(9) if card == ANY else Box(9, 9, 82, 56)
    pen.box(window, 5, ink.WHITE, line=1)
    sign, count = DEMANDS[card]
    for badge in range(count):
        _badge(pen, (50 + (badge - (count - 1) / 2) * 34, 82.5), 13, signs[sign >> 2])


def _number(pen: Pen, at: Point, size: float, number: int, loose: bool) -> None:
    pen.text(str(number), at, size, BOLD, MIDDLE)
    if loose and number in (6, 9):
        y = at[1] + size * 0.44
        pen.line([(at[0] - size * 0.22, y), (at[0] + size * 0.22, y)], size * 0.06)
