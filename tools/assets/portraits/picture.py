"""Draws the pictures from their strokes in drawings.txt."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageFilter

from ..artwork.pen import Pen, arc, pairs, star

_INKS = {"0": 0, "1": 1, "k": 2, "2": 3}
_DARK = "201830"


@dataclass(frozen=True)
class Drawing:
    name: str
    colours: bytes  # red, green and blue of values 1, 2 and 3
    strokes: list[str]


@cache
def drawings() -> list[Drawing]:
    """The guest's, and then each pupil's."""
    found = []
    for block in Path(__file__).with_name("drawings.txt").read_text("utf-8").split("\n\n")[1:]:
        head, *lines = block.splitlines()
        name, first, second = head.split()
        found.append(
            Drawing(name, bytes.fromhex(first + _DARK + second), "|".join(lines).split("|"))
        )
    return found


def picture(pupil: int, size: int) -> Image.Image:
    """A square image of four values, with its palette. Value 0 is clear."""
    drawing = drawings()[pupil]
    rim = max(1, size // 32)
    pen = Pen(size, size)
    pen.frame(rim, rim, size - 2 * rim, size - 2 * rim)
    for stroke in drawing.strokes:
        ink, *words = stroke.split()
        twin = words[0] == "twin"
        kind, *numbers = words[twin:]
        for mirrored in range(1 + twin):
            _draw(pen, kind, [int(number) for number in numbers], _INKS[ink], bool(mirrored))
    image = _outlined(pen.pixels(), rim)
    image.putpalette(b"\xff\xff\xff" + drawing.colours)
    image.info["transparency"] = 0
    return image


def _draw(pen: Pen, kind: str, numbers: list[int], ink: int, mirrored: bool) -> None:
    width = numbers.pop(0) if kind in ("line", "bow") else 0
    match kind, numbers:
        case "disc", [x, y, radius]:
            points = arc(x, y, radius, radius, 0, 360)
        case "oval", [x, y, across, down]:
            points = arc(x, y, across, down, 0, 360)
        case "pie" | "bow", [x, y, across, down, start, end]:
            points = arc(x, y, across, down, start, end)
        case "box", [left, top, right, bottom]:
            points = pairs(left, top, right, top, right, bottom, left, bottom)
        case "star", [x, y, outer, inner, tips]:
            points = star(x, y, outer, inner, tips)
        case "shape" | "line", _:
            points = pairs(*numbers)
        case _:
            raise ValueError(f"not a stroke: {kind} {numbers}")
    points = [(100 - x if mirrored else x, y) for x, y in points]
    if width:
        pen.line(points, width, ink)
    else:
        pen.shape(points, ink)


def _outlined(image: Image.Image, rim: int) -> Image.Image:
    """Puts a dark line round the colours, so that pale ones stand out on a light card."""
    grown = image.point([0, 255, 0, 255] + [0] * 252)
    cross = ImageFilter.Kernel((3, 3), [0, 1, 0, 1, 1, 1, 0, 1, 0], 1)
    grown = grown.crop((-1, -1, image.width + 1, image.height + 1))
    for _ in range(rim):
        grown = grown.filter(cross)
    line = grown.crop((1, 1, image.width + 1, image.height + 1)).point([0] + [_INKS["k"]] * 255)
    return Image.composite(image, line, image.point([0] + [255] * 255))
