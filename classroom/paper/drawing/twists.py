"""The journey's twists, each drawn in a square of 100 and scaled."""

from collections.abc import Callable
from functools import partial
from math import cos, radians, sin

from . import ink
from .box import Point
from .font import BOLD
from .pen import MIDDLE, Pen

_STONE = 0xB8B8B8


def draw_twist(pen: Pen, at: Point, side: float, name: str) -> None:
    pen.stamp(name, partial(_DRAWINGS[name], pen), at, side / 100)


def draw_steps(pen: Pen, at: Point, side: float, steps: int) -> None:
    """The number, and as many footprints, in a row that is `side` high."""
    pen.text(str(steps), (at[0] + side * 0.4, at[1] + side / 2), side, BOLD, MIDDLE)
    for step in range(steps):
        draw_twist(pen, (at[0] + side * (0.9 + step * 0.75), at[1]), side, "steps")


def _rock(pen: Pen) -> None:
    outline = [(16, 80), (12, 58), (28, 30), (52, 18), (76, 30), (88, 60), (84, 80), (16, 80)]
    pen.shape(outline, _STONE)
    pen.line(outline, 6)
    pen.line([(52, 18), (58, 44), (76, 56)], 4)
    pen.line([(58, 44), (42, 60)], 4)


def _key(pen: Pen) -> None:
    pen.line([(40, 60), (88, 12)], 14)
    pen.line([(82, 18), (96, 32)], 12)
    pen.line([(64, 36), (78, 50)], 12)
    pen.disc((27, 73), 21, ink.WHITE, line=14)


def _door(pen: Pen) -> None:
    """An empty arch, so that a card's number stands in it."""
    arch = [
        (50 - 40 * cos(radians(turn)), 44 - 36 * sin(radians(turn))) for turn in range(0, 181, 10)
    ]
    pen.line([(10, 92), *arch, (90, 92), (10, 92)], 9)


def _footprint(pen: Pen) -> None:
    pen.line([(42, 48), (58, 50)], 34)
    pen.line([(59, 54), (50, 84)], 28)
    for x, y, radius in ((30, 16, 12), (52, 14, 8), (69, 19, 7), (82, 30, 6)):
        pen.disc((x, y), radius, ink.BLACK)


_DRAWINGS: dict[str, Callable[[Pen], None]] = {
    "rocks": _rock,
    "key": _key,
    "door": _door,
    "steps": _footprint,
}
