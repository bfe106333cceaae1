"""The players' shapes, and the small pictures of the table."""

from mathmaze_ui import marks

from .pen import CLEAR, DARK, LIGHT, TINT, Pen, arc, pairs, star

_ARMS = ((50, 16), (50, 84), (16, 50), (84, 50))


def player(pen: Pen, shape: int, face: bool) -> None:
    if shape == marks.ROBOT:
        robot(pen, TINT, DARK)
        return
    if shape == 0:
        pen.disc(50, 50, 49, TINT)
    elif shape == 1:
        pen.shape(pairs(50, 10, 92, 88, 8, 88), TINT, 8)
    elif shape == 2:
        pen.box((6, 6, 94, 94), TINT, 8)
    else:
        pen.shape(star(50, 54, 47, 25), TINT, 5)
    if face:
        eyes, spread = (42, 58, 42, 48)[shape], (17, 11, 17, 10)[shape]
        smile(pen, eyes, spread, DARK)


def smile(pen: Pen, eyes: float, spread: float, value: int) -> None:
    for x in (50 - spread, 50 + spread):
        pen.disc(x, eyes, 3 + spread / 5, value)
    pen.line(arc(50, eyes + spread * 0.7, spread * 1.2, spread, 25, 155), 5, value)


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


def _dpad(pen: Pen, lit: int | None) -> None:
    pen.box((0, 32, 100, 68), LIGHT if lit is None else TINT, 4)
    pen.box((32, 0, 68, 100), LIGHT if lit is None else TINT, 4)
    if lit is not None:
        x, y = _ARMS[lit]
        pen.box((x - 18, y - 18, x + 18, y + 18), LIGHT, 2)


def mark(pen: Pen, which: int) -> None:
    if which <= marks.ROBOT:
        player(pen, which, face=False)
    elif which == marks.BUTTON:
        pen.box((0, 72, 100, 100), LIGHT, 6)
        pen.box((16, 42, 84, 100), TINT, 18)
        pen.box((0, 78, 100, 100), LIGHT, 6)
        pen.shape(pairs(26, 2, 74, 2, 50, 34), LIGHT)
    elif which == marks.DPAD:
        _dpad(pen, None)
    elif marks.ARROW <= which < marks.ARROW + 4:
        _dpad(pen, which - marks.ARROW)
    elif which == marks.ERROR_CARD:
        pen.box((8, 0, 92, 100), LIGHT, 10)
        pen.line(pairs(30, 30, 70, 70), 15, DARK)
        pen.line(pairs(70, 30, 30, 70), 15, DARK)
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


def badge(pen: Pen, which: int, size: int) -> None:
    """A step's sign or a way out, on a disc."""
    pixel = 100 / size
    stroke = pixel * (3 if size > 10 else 1) / 2
    reach = pixel * (4.5 if size > 10 else 2.5)
    pen.disc(50, 50, 52, DARK)
    if which == marks.PLUS:
        pen.box((50 - reach, 50 - stroke, 50 + reach, 50 + stroke), LIGHT, 0)
        pen.box((50 - stroke, 50 - reach, 50 + stroke, 50 + reach), LIGHT, 0)
    elif which == marks.MINUS:
        pen.disc(50, 50, 52 - pixel, LIGHT)
        reach -= pixel * (size > 10)
        pen.box((50 - reach, 50 - stroke, 50 + reach, 50 + stroke), DARK, 0)
    else:
        up = pairs(50, 8, 92, 72, 8, 72)
        down = [(x, 100 - y) for x, y in up]
        way = which - marks.WAY_OUT
        points = down if way % 2 else up
        pen.shape([(y, x) for x, y in points] if way > 1 else points, TINT)


def crown(pen: Pen) -> None:
    pen.shape(pairs(14, 90, 6, 36, 30, 60, 50, 22, 70, 60, 94, 36, 86, 90), TINT, 4)
    for x, y in ((9, 30), (50, 14), (91, 30)):
        pen.disc(x, y, 9, LIGHT)
