"""The small pictures that stand before words."""

from PIL import Image, ImageChops

from mathmaze_ui import marks

from .faces import error_card, shape
from .pen import CLEAR, DARK, LIGHT, TINT, Pen, arc, pairs, sketch, star, ways
from .signs import badge

# At 11 pixels, a pen would smudge these.
_SKETCHES = {
    marks.BUTTON: """..ooo...... .ooooo..... ooo#ooo.... oo#W#oo.... oo#W###.... .o#W#W#W#W.
        ..#WWWWWWW. WW#WWWWWWW. .WWWWWWWWW. ..WWWWWWW.. ...WWWWWW..""",
    marks.DOOR: """oooooo..... oooooo..... oooooo..W.. ooo###..WW. ooo#WWWWWWW ooo#WWWWWWW
        ooo###..WW. oooooo..W.. oooooo..... oooooo..... ...........""",
    marks.DPAD: """...ooooo... ...oo#oo... ...o###o... ooooooooooo oo#ooooo#oo o##ooooo##o
        oo#ooooo#oo ooooooooooo ...o###o... ...oo#oo... ...ooooo...""",
}


def tile(which: int, size: int) -> Image.Image:
    if size < 12 and which in _SKETCHES:
        return sketch(_SKETCHES[which])
    if marks.ARROW <= which <= marks.UP_AND_DOWN:
        return _arrow(which - marks.ARROW, size)
    if marks.EMPTY_BADGE <= which < marks.DOOR:
        return badge(which, size)
    pen = Pen(size, size)
    mark(pen, which)
    return pen.pixels()


def mark(pen: Pen, which: int) -> None:
    if which < marks.ROBOT:
        shape(pen, which)
    elif which == marks.ROBOT:
        robot(pen, TINT, DARK)
    else:
        _thing(pen, which)


def _arrow(way: int, size: int) -> Image.Image:
    """It points that way, or with a `way` of 4 both up and down."""
    up = Image.new("L", (size, size))
    deep, edge = (size + 1) // 2 if way < 4 else size * 4 // 9, (size - 1) // 2
    for row in range(deep):
        up.paste(TINT, (edge - row, row, size - edge + row, row + 1))
    if way == 4:
        return ImageChops.lighter(up, up.transpose(Image.Transpose.FLIP_TOP_BOTTOM))
    up.paste(TINT, (size // 3, deep, size - size // 3, size))
    return ways(up)[way]


def dpad(pen: Pen, lit: int | None = None) -> None:
    for corners in ((0, 29, 100, 71), (29, 0, 71, 100)):
        pen.box(corners, TINT if lit is None else LIGHT, 5)
    if lit is not None:
        pen.box((66, 29, 100, 71), lit, 5)
    for turn in range(4):
        points = pairs(50, 7, 65, 25, 35, 25)
        points = [(x, 100 - y) for x, y in points] if turn % 2 else points
        pen.shape([(y, x) for x, y in points] if turn > 1 else points, DARK)


def key(which: str, down: bool, size: int) -> Image.Image:
    """The tutorial's large picture of a key, with a finger on it or about to be."""
    pen, button = Pen(size, size), which == "button"
    if button:
        pen.disc(42, 34, 34, LIGHT)
        pen.disc(42, 34, 27 if down else 30, TINT)
    else:
        pen.frame(0, 0, size * 0.8, size * 0.8)
        dpad(pen, TINT)
    x, y = (0.2 if button else 0.44), (0.14 if down else 0.26) + 0.1 * (not button)
    if which == "down":
        x, y = 0.18, y + 0.22
    pen.frame(size * x, size * y, size * 0.68, size * 0.68)
    _hand(pen)
    return pen.pixels()


def _hand(pen: Pen) -> None:
    for value, more in ((DARK, 12), (LIGHT, 0)):
        pen.line(pairs(33, 32, 33, 76), 15 + more, value)
        pen.line(pairs(13, 69, 36, 90), 15 + more, value)
        pen.box((28 - more / 2, 54 - more / 2, 80 + more / 2, 100), value, 14)
    for x in (45, 61):
        pen.line(pairs(x, 50, x, 62), 5, DARK)


def _thing(pen: Pen, which: int) -> None:
    if which == marks.BUTTON:
        pen.disc(33, 31, 31, TINT)
        _hand(pen)
    elif which == marks.DPAD:
        dpad(pen)
    elif which == marks.DOOR:
        pen.box((0, 0, 56, 100), TINT, 6)
        pen.line(pairs(34, 50, 60, 50), 32, DARK)
        pen.box((28, 42, 76, 58), LIGHT, 0)
        pen.shape(pairs(68, 20, 102, 50, 68, 80), LIGHT)
    elif which == marks.ERROR_CARD:
        error_card(pen)
    elif which == marks.TICK:
        pen.line(pairs(10, 55, 38, 84, 90, 18), 20, TINT)
    elif which == marks.BULB:
        bulb(pen, TINT)
    elif which == marks.PADLOCK:
        pen.line([(27, 50), *arc(50, 30, 23, 23, 180, 360), (73, 50)], 13, TINT)
        pen.box((9, 45, 91, 100), TINT, 8)
        pen.line(pairs(50, 66, 50, 80), 16, CLEAR)
    elif which == marks.CARD:
        pen.box((8, 0, 92, 100), TINT, 10)
        pen.shape(star(50, 53, 36, 17), DARK)
    elif which == marks.PATH:
        pen.line(pairs(14, 86, 14, 50, 86, 50, 86, 14), 14, TINT)
        pen.disc(17, 83, 17, TINT)
        pen.disc(83, 17, 17, TINT)


def robot(pen: Pen, body: int, features: int) -> None:
    pen.line(pairs(50, 8, 50, 28), 10, body)
    pen.box((9, 26, 91, 96), body, 12)
    pen.box((0, 48, 100, 72), body, 4)
    for x in (32, 68):
        pen.disc(x, 52, 10, features)
    pen.line(pairs(34, 78, 66, 78), 9, features)


def bulb(pen: Pen, value: int) -> None:
    pen.disc(50, 36, 33, value)
    pen.box((34, 55, 66, 78), value, 2)
    pen.box((36, 85, 64, 98), value, 3)


def crown(pen: Pen) -> None:
    pen.shape(pairs(14, 90, 6, 36, 30, 60, 50, 22, 70, 60, 94, 36, 86, 90), TINT, 4)
    for x, y in ((9, 30), (50, 14), (91, 30)):
        pen.disc(x, y, 9, LIGHT)
