"""A pupil's picture, a QR code and a star."""

from math import cos, pi, sin

from ...classes.portraits.png import CLEAR, colours, rows_of
from . import ink
from .box import Point
from .pen import Pen

_GOLD = 0xFFD020


def draw_portrait(pen: Pen, at: Point, side: float, pupil: int) -> None:
    rows = rows_of(pupil)

    def draw() -> None:
        for value in sorted(set(b"".join(rows)) - {CLEAR}):
            pen.pixels(rows, value, int.from_bytes(colours()[value][:3]))

    pen.stamp(f"pupil{pupil}", draw, at, side / len(rows))


def draw_qr_code(pen: Pen, at: Point, side: float, link: str, name: str) -> None:
    """`side` takes in the white rim that a camera needs."""
    import segno

    rows = [bytes(row) for row in segno.make_qr(link).matrix_iter()]
    pen.stamp(name, lambda: pen.pixels(rows, 1, ink.BLACK), at, side / len(rows))


def draw_star(pen: Pen, middle: Point, radius: float) -> None:
    spokes = [(pi * tip / 5, radius * (0.48 if tip % 2 else 1)) for tip in range(11)]
    points = [(middle[0] + far * sin(turn), middle[1] - far * cos(turn)) for turn, far in spokes]
    pen.shape(points, _GOLD)
    pen.line(points, radius / 12)
