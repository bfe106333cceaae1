"""The game's pictures as the pen drew them, so that the page can draw them again at any size.

A stroke is its ink, its width and its points. An ink is one of the pen's four values, or else a
colour plus 4. A picture that was touched up pixel by pixel has no strokes, and stays pixel art.
"""

from PIL import Image, ImageOps

from mathmaze_ui import marks

from ...assets.artwork import menus, sheets
from ...assets.artwork.pen import CLEAR, DARK, TINT, Pen, Point, Stroke, pairs
from ...assets.artwork.worlds import sheets as worlds
from ..remembered import remembered

_FILES = {"": sheets.pictures, "menus.": menus.pictures, "worlds.": worlds.pictures}
_FIRST_COLOUR = 4
_ARROW = pairs(50, 6, 92, 50, 64, 50, 64, 94, 36, 94, 36, 50, 8, 50)


@remembered
def drawings() -> dict[str, list[Stroke]]:
    found = {
        f"{file}{sheet} {page}": strokes
        for file, pictures in _FILES.items()
        for sheet, pages in pictures(True).items()
        for page, picture in enumerate(pages)
        if (strokes := strokes_of(picture))
    }
    found |= {name: pen.strokes for name, pen in _for_the_page().items()}
    return {name: [[round(n, 1) for n in each] for each in found[name]] for name in found}


def strokes_of(picture: Image.Image) -> list[Stroke]:
    """None at all, unless they still come to that picture or its mirror image."""
    if "parts" in picture.info:
        parts = [(_moved(strokes_of(part), 1, x)) for part, x in picture.info["parts"]]
        return [stroke for part in parts for stroke in part] if all(parts) else []
    values, strokes = picture.info.get("drawing", (b"", []))
    for way, image in ((1, picture), (-1, ImageOps.mirror(picture))):
        inks = _inks(image)
        ink_of = {CLEAR: CLEAR} | dict(zip(values, inks, strict=False))
        if [ink_of[value] for value in values] == inks and ink_of[CLEAR] == CLEAR:
            seen = [[ink_of[stroke[0]], *stroke[1:]] for stroke in strokes if stroke[0] in ink_of]
            return _moved(seen, way, 0 if way > 0 else picture.width)
    return []


def _inks(image: Image.Image) -> list[int]:
    if image.mode == "L":
        return list(image.tobytes())
    data = image.convert("RGBA").tobytes()
    pixels = [data[at : at + 4] for at in range(0, len(data), 4)]
    return [_FIRST_COLOUR + int.from_bytes(pixel[:3]) if pixel[3] else CLEAR for pixel in pixels]


def _moved(strokes: list[Stroke], way: int, across: int) -> list[Stroke]:
    return [
        [across + way * n if place > 1 and place % 2 == 0 else n for place, n in enumerate(stroke)]
        for stroke in strokes
    ]


def _turned(points: list[Point], way: int) -> list[Point]:
    """From pointing up to one of the grid's directions."""
    points = [(x, 100 - y) for x, y in points] if way % 2 else points
    return [(y, x) for x, y in points] if way > 1 else points


def _for_the_page() -> dict[str, Pen]:
    """The arrows, which a handheld has pixel by pixel."""
    pens = {}
    for way in range(4):
        pen = pens[f"ways_out {way}"] = Pen(17, 17)
        pen.shape(_turned(pairs(0, 29, 100, 29, 100, 82, 0, 82), way), DARK)
        pen.shape(_turned(pairs(50, 34, 88, 72, 12, 72), way), TINT, 4)
        pen = pens[f"marks {marks.ARROW + way}"] = Pen(18, 18)
        pen.shape(_turned(_ARROW, way), TINT, 5)
    pen = pens[f"marks {marks.UP_AND_DOWN}"] = Pen(18, 18)
    for way in (0, 1):
        pen.shape(_turned(pairs(50, 5, 86, 39, 14, 39), way), TINT, 5)
    return pens
