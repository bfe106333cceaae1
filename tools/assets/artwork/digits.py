"""The round digits of the cards and the sums."""

from PIL import Image

from .pen import TINT, Pen, Point, arc, pairs

_SIX = [arc(50, 68, 50, 32, 0, 360), [*arc(62, 56, 62, 56, 292, 180), (0, 68)]]
_STROKES: dict[str, list[list[Point]]] = {
    " ": [],
    "0": [[*arc(50, 34, 50, 34, 180, 360), *arc(50, 66, 50, 34, 0, 180), (0, 34)]],
    "1": [pairs(14, 22, 60, 0, 60, 100)],
    "2": [[*arc(50, 27, 47, 27, 190, 395), (2, 100), (100, 100)]],
    "3": [[*arc(48, 24, 45, 24, 205, 450), (40, 48)], arc(48, 74, 52, 26, 270, 515)],
    "4": [pairs(74, 100, 74, 0, 0, 72, 100, 72)],
    "5": [[(90, 0), (16, 0), (10, 46), *arc(48, 69, 52, 31, 232, 508)]],
    "6": _SIX,
    "7": [pairs(0, 0, 100, 0, 34, 100)],
    "8": [arc(50, 23, 42, 23, 0, 360), arc(50, 73, 50, 27, 0, 360)],
    "9": [[(100 - x, 100 - y) for x, y in stroke] for stroke in _SIX],
    "?": [[*arc(50, 22, 44, 22, 185, 420), (50, 52), (50, 66)], [(50, 100)]],
    "+": [pairs(0, 50, 100, 50), pairs(50, 20, 50, 80)],
    "-": [pairs(0, 50, 100, 50)],
    "=": [pairs(0, 33, 100, 33), pairs(0, 67, 100, 67)],
    "×": [pairs(8, 24, 92, 76), pairs(92, 24, 8, 76)],
    "÷": [pairs(0, 50, 100, 50), [(50, 16)], [(50, 84)]],
    "·": [arc(50, 50, 8, 5, 0, 360)],
    ":": [arc(50, 25, 5, 3, 0, 360), arc(50, 75, 5, 3, 0, 360)],
    "…": [[(0, 100)], [(50, 100)], [(100, 100)]],
    "(": [arc(110, 50, 80, 62, 127, 233)],
    ")": [arc(-10, 50, 80, 62, -53, 53)],
}


def number(text: str, tile: tuple[int, int], digit_width: int, weight: float) -> Image.Image:
    """Digits as tall as the tile, centred in it. `weight` is the pen's width in pixels."""
    pen = Pen(*tile)
    gap = max(1, round(weight / 2.5))
    left = (tile[0] - len(text) * (digit_width + gap) + gap) // 2
    height = tile[1] - weight
    for digit in text:
        pen.frame(left + weight / 2, weight / 2, digit_width - weight, height)
        for stroke in _STROKES[digit]:
            pen.line(stroke, weight * 100 / height, TINT)
        left += digit_width + gap
    return pen.pixels()
