"""The twists as they lie on the grid, and as they are listed beside it."""

from PIL import Image, ImageOps

from ..pen import DARK, TINT, Pen, pairs, sketch
from . import things
from .paint import BROWN, GOLD, WHITE, Colour, painted

_SMALL_KEY = sketch(".ooo. oo.oo o...o oo.oo .ooo. ..o.. ..o.. ..ooo ..o.. ..ooo ..o..")


def upright_key(large: bool) -> Image.Image:
    """It stands on a tab at its card's left."""
    if not large:
        return _SMALL_KEY
    pen = Pen(9, 25)
    pen.box((33, 30, 67, 100), TINT, 0)
    for top in (68, 84):
        pen.box((50, top, 100, top + 8), TINT, 0)
    pen.disc(50, 18, 18, TINT)
    pen.disc(50, 18, 7, 0)
    return pen.pixels()


def arch(large: bool) -> list[Image.Image]:
    """The doorway's two upper corners. The game joins them up to fit a card of any size."""
    side, thick = (16, 5) if large else (8, 3)

    def corner(pen: Pen, paint: Colour) -> None:
        pen.box((0, 0, 100, 100), paint(0), 0)
        for inset, value in ((0, paint(GOLD)), (1 + large, paint(BROWN)), (thick, 0)):
            pen.disc(100, 100, 100 * (side - inset) / side, value)

    left = painted(corner, side, side)
    return [left, ImageOps.mirror(left)]


def tokens(large: bool) -> list[Image.Image]:
    """The key, the door, a step, a tick and a star, to be tinted."""
    side = 22 if large else 14
    pens = [Pen(side, side) for _ in range(5)]
    for pen in pens:
        pen.frame(0.5, 0.5, side - 1.5, side - 1.5)
    tinted = {GOLD: TINT, WHITE: TINT}.__getitem__
    things.key(pens[0], tinted)
    pens[1].box((14, 0, 86, 140), TINT, 36)
    pens[1].box((0, 100, 110, 150), 0, 0)
    pens[1].disc(66, 60, 9, DARK)
    things.footprint(pens[2], tinted)
    pens[3].line(pairs(12, 55, 38, 82, 88, 20), 20, TINT)
    things.prize(pens[4], tinted)
    return [pen.pixels() for pen in pens]
