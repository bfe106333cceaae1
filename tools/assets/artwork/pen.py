"""Draws shapes in a box of 100 x 100, and turns them into pixels of any size."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

Point = tuple[float, float]
Stroke = list[float]  # a value, a width, and points in pixels

# A picture's four values. The game chooses what TINT is each time that it shows one.
CLEAR, TINT, DARK, LIGHT = range(4)
_FINE = 8


def arc(x: float, y: float, across: float, down: float, start: int, end: int) -> list[Point]:
    """Points along an ellipse. Degrees run clockwise from three o'clock."""
    angles = [math.radians(start + (end - start) * n / 32) for n in range(33)]
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def pairs(*numbers: float) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def star(x: float, y: float, outer: float, inner: float, tips: int = 5) -> list[Point]:
    spokes = [(math.pi * n / tips, inner if n % 2 else outer) for n in range(2 * tips)]
    return [(x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle, reach in spokes]


class Pen:
    def __init__(self, width: int, height: int) -> None:
        self._size = (width, height)
        self._image = Image.new("L", (width * _FINE, height * _FINE))
        self._draw = ImageDraw.Draw(self._image)
        self.strokes: list[Stroke] = []  # the page draws them again, at its own resolution
        self.frame(0, 0, width, height)

    def frame(self, left: float, top: float, width: float, height: float) -> None:
        """Says which pixels the box of 100 x 100 covers from now on."""
        self._origin = (left * _FINE - 0.5, top * _FINE - 0.5)
        self._unit = (width * _FINE / 100, height * _FINE / 100)

    def _at(self, x: float, y: float) -> Point:
        return (self._origin[0] + x * self._unit[0], self._origin[1] + y * self._unit[1])

    def _note(self, value: int, width: float, points: Sequence[Point]) -> None:
        placed = [(n + 0.5) / _FINE for point in points for n in self._at(*point)]
        self.strokes.append([value, width * self._unit[1] / _FINE, *placed])

    def disc(self, x: float, y: float, radius: float, value: int) -> None:
        self._note(value, 2 * radius, [(x, y)])
        self._dot(x, y, radius, value)

    def _dot(self, x: float, y: float, radius: float, value: int) -> None:
        (x, y), reach = self._at(x, y), radius * self._unit[1]
        self._draw.polygon(
            [(round(a), round(b)) for a, b in arc(x, y, reach, reach, 0, 360)], value
        )

    def shape(self, points: Sequence[Point], value: int, rounding: float = 0) -> None:
        self._note(value, 0, points)
        self._draw.polygon([self._at(*point) for point in points], value)
        if rounding:
            self.line([*points, points[0]], 2 * rounding, value)

    def box(self, corners: tuple[float, float, float, float], value: int, rounding: float) -> None:
        left, top = corners[0] + rounding, corners[1] + rounding
        right, bottom = corners[2] - rounding, corners[3] - rounding
        self.shape(pairs(left, top, right, top, right, bottom, left, bottom), value, rounding)

    def line(self, points: Sequence[Point], width: float, value: int) -> None:
        self._note(value, width, points)
        thickness = round(width * self._unit[1])
        self._draw.line([self._at(*point) for point in points], value, thickness)
        for x, y in points:
            self._dot(x, y, width / 2, value)

    def pixels(self, count: int = 4) -> Image.Image:
        """Each pixel takes the one of `count` values that covers most of it."""
        covers = [
            self._image.point([255 * (n == value) for n in range(256)]).reduce(_FINE).tobytes()
            for value in range(count)
        ]
        values = bytes(shares.index(max(shares)) for shares in zip(*covers, strict=True))
        image = Image.frombytes("L", self._size, values)
        image.info["drawing"] = (values, list(self.strokes))
        return image


def sketch(rows: str) -> Image.Image:
    """A picture that is too small for a pen, pixel by pixel: . clear, o tint, # dark, W light."""
    lines = rows.split()
    values = bytes(".o#W".index(pixel) for line in lines for pixel in line)
    return Image.frombytes("L", (len(lines[0]), len(lines)), values)


def ways(up: Image.Image) -> list[Image.Image]:
    """A picture that points up, turned to each of the grid's directions."""
    turns = (Image.Transpose.FLIP_TOP_BOTTOM, Image.Transpose.TRANSPOSE, Image.Transpose.ROTATE_270)
    return [up, *[up.transpose(turn) for turn in turns]]
