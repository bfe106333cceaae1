"""A lesson opens with three pictures in a row that say what is new."""

from functools import partial

from ..pen import Pen, pairs
from . import things
from .paint import GOLD, INK, RED, WHITE, Colour, Drawing

_GREEN, _PURPLE = things.GREEN, 0x8050E0
_DOTS = {1: (50, 50), 2: (35, 35, 65, 65)}


def _arrow(pen: Pen, paint: Colour) -> None:
    pen.line(pairs(20, 55, 56, 55), 16, paint(_GREEN))
    pen.shape(pairs(54, 28, 88, 55, 54, 82), paint(_GREEN))


def _cross(pen: Pen, paint: Colour) -> None:
    for line in ((28, 32, 72, 76), (72, 32, 28, 76)):
        pen.line(pairs(*line), 17, paint(RED))


def _sign(
    pen: Pen, paint: Colour, plus: bool, x: float = 50, y: float = 50, size: float = 34
) -> None:
    pen.disc(x, y, size, paint(_PURPLE))
    long, short = size * 0.62, size * 0.2
    for across, down in ((long, short), (short, long))[: 1 + plus]:
        pen.box((x - across, y - down, x + across, y + down), paint(WHITE), 0)


def _dotted(pen: Pen, paint: Colour, dots: int) -> None:
    pen.box((8, 8, 92, 92), paint(WHITE), 12)
    for x, y in pairs(*_DOTS[dots]):
        pen.disc(x, y, 13, paint(INK))


def _target(pen: Pen, paint: Colour, minuses: int) -> None:
    pen.box((4, 0, 96, 100), paint(_GREEN if minuses == 1 else RED), 12)
    for place in range(minuses):
        _sign(pen, paint, False, 50 + 42 * place - 21 * (minuses - 1), 50, 32 - 6 * minuses)


def _grid(pen: Pen, paint: Colour, side: int) -> None:
    pitch = 100 / 6
    for row in range(side):
        for column in range(side):
            x, y = (50 + (place - side / 2 + 0.25) * pitch - pitch / 4 for place in (column, row))
            colour = GOLD if row == column == side // 2 else WHITE
            pen.box((x, y, x + pitch * 0.75, y + pitch * 0.75), paint(colour), 0)


_WALKER = partial(things.walker, pose=1)
_PLUS, _MINUS = partial(_sign, plus=True), partial(_sign, plus=False)
_ONE = partial(_dotted, dots=1)

# By the lesson's number, each with the name of its caption.
POSTERS: list[tuple[str, Drawing, Drawing, Drawing]] = [
    ("lesson_add", _ONE, _PLUS, partial(_dotted, dots=2)),
    ("lesson_green", partial(_target, minuses=1), _arrow, _MINUS),
    ("lesson_grid", partial(_grid, side=3), _arrow, partial(_grid, side=5)),
    ("lesson_rock", _WALKER, _cross, things.rock),
    ("lesson_red", partial(_target, minuses=2), _MINUS, _MINUS),
    ("lesson_key", _WALKER, _arrow, things.key),
    ("lesson_door", _WALKER, _arrow, things.door),
    ("lesson_steps", things.footprint, things.footprint, things.footprint),
]
PICTURES = list(dict.fromkeys(drawing for _, *row in POSTERS for drawing in row))
