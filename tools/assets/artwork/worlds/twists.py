"""The twists as they lie on the grid, and as they are listed beside it."""

from PIL import Image, ImageDraw

from .. import digits
from ..pen import DARK, TINT, Pen, pairs, sketch
from ..small_digits import small_number
from . import things
from .paint import BROWN, GOLD, WHITE, Colour, Paints

_BLACK = 0x000000
_SMALL_KEY = sketch(".ooo. oo.oo o...o oo.oo .ooo. ..o.. ..o.. ..ooo ..o.. ..ooo ..o..")


def key_card(paints: Paints, number: int, large: bool) -> Image.Image:
    """The key on a tab, and the card's number moved aside to clear it."""
    size, tab, digit = ((34, 31), 13, (15, 23)) if large else ((19, 17), 8, (8, 12))
    image = Image.new("L", size)
    image.paste(paints.value(BROWN), (0, 0, tab, size[1]))
    if large:
        key = paints.paint(_upright_key, 11, 27)
    else:
        key = _SMALL_KEY.point([0, paints.value(GOLD)] + [0] * 254)
    image.paste(key, (tab - key.width - 1, (size[1] - key.height) // 2), _mask(key))
    text = str(number)
    ink = digits.number(text, digit, digit[0], 4.3) if large else small_number(text, *digit)
    image.paste(paints.value(_BLACK), (tab + 1, (size[1] - digit[1] + 1) // 2), _mask(ink))
    return image


def _mask(image: Image.Image) -> Image.Image:
    return image.point([0] + [255] * 255)


def _upright_key(pen: Pen, paint: Colour) -> None:
    pen.box((36, 30, 64, 100), paint(GOLD), 0)
    for top in (67, 85):
        pen.box((50, top, 100, top + 11), paint(GOLD), 0)
    pen.disc(50, 20, 20, paint(GOLD))
    pen.disc(50, 20, 9, 0)


def doorway(paints: Paints, large: bool) -> Image.Image:
    """An arch round a card. Its opening clears the widest number."""
    width, height, thick = (42, 39, 5) if large else (23, 22, 3)
    image = Image.new("L", (width, height))
    draw = ImageDraw.Draw(image)
    draw.rectangle((thick - 2, thick - 2, width - thick + 1, height // 2), paints.value(_BLACK))
    for inset, value in (
        (0, paints.value(GOLD)),
        (1 + large, paints.value(BROWN)),
        (thick, 0),
    ):
        box = (inset, inset, width - 1 - inset, 2 * height)
        draw.rounded_rectangle(
            box, (width - 2 * inset) * (0.45 if large or inset < thick else 0.3), value
        )
    draw.rectangle((0, height - thick + 1, width, height), paints.value(GOLD))
    return image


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
    things.prize(pens[4], tinted, won=True)
    return [pen.pixels() for pen in pens]
