"""The pictures in the menus, each on a coloured tile."""

from PIL import Image

from .figures import bulb, robot
from .pen import DARK, LIGHT, TINT, Pen, arc, pairs, star

_MODES = "race turns together practice robot journey show"
_TEACHERS = "teacher records clear"
NAMES = f"{_MODES} go_on setup learn hint answer leave again sound_1 sound_0 {_TEACHERS}"


def icon(name: str, width: int, height: int) -> Image.Image:
    pen = Pen(width, height)
    for top in (0, height - width):
        pen.frame(0, top, width, width)
        pen.box((0, 0, 100, 100), TINT, 18)
    size = height * 0.66
    pen.frame((width - size) / 2, (height - size) / 2, size, size)
    if name in _MODES.split():
        _mode(pen, name)
    elif name.startswith("sound"):
        _speaker(pen, name == "sound_1")
    elif name in _TEACHERS.split():
        _teachers(pen, name)
    else:
        _action(pen, name)
    return pen.pixels()


def _mode(pen: Pen, name: str) -> None:
    if name == "race":
        pen.box((8, 2, 98, 68), DARK, 2)
        for column in range(3):
            for row in range(2):
                if (column + row) % 2 == 0:
                    x, y = 16 + 25 * column, 9 + 26 * row
                    pen.box((x, y, x + 25, y + 26), LIGHT, 0)
        pen.line(pairs(9, 5, 9, 96), 13, DARK)
    elif name == "turns":
        for y, tail, neck, tip in ((26, 6, 64, 100), (74, 94, 36, 0)):
            pen.line(pairs(tail, y, neck, y), 15, DARK)
            pen.shape(pairs(neck, y - 26, tip, y, neck, y + 26), DARK)
    elif name == "together":
        pen.shape([*arc(28, 32, 28, 28, 135, 330), *arc(72, 32, 28, 28, 210, 405), (50, 96)], DARK)
    elif name == "practice":
        pen.shape(star(50, 54, 50, 24), DARK, 3)
    elif name == "journey":
        for dot in pairs(8, 92, 32, 92, 54, 84, 40, 64, 18, 54, 30, 34):
            pen.disc(*dot, 9, DARK)
        pen.shape(pairs(60, 0, 104, 17, 60, 36), LIGHT)
        pen.line(pairs(58, 2, 58, 46), 11, DARK)
    elif name == "show":
        pen.line(pairs(26, 96, 50, 60, 74, 96), 11, DARK)
        pen.box((0, 2, 100, 70), DARK, 6)
        pen.box((11, 13, 89, 59), LIGHT, 0)
    else:
        robot(pen, DARK, LIGHT)


def _teachers(pen: Pen, name: str) -> None:
    if name == "teacher":
        pen.box((22, 44, 78, 84), DARK, 10)
        pen.shape(pairs(50, 14, 104, 44, 50, 72, -4, 44), TINT)
        pen.shape(pairs(50, 6, 104, 34, 50, 62, -4, 34), DARK)
        pen.line(pairs(54, 34, 92, 46, 92, 80), 8, LIGHT)
    elif name == "records":
        for x, top in ((2, 56), (37, 30), (72, 2)):
            pen.box((x, top, x + 26, 98), DARK, 2)
    else:
        pen.box((36, 0, 64, 16), DARK, 2)
        pen.box((6, 12, 94, 26), DARK, 2)
        pen.shape(pairs(15, 34, 85, 34, 77, 100, 23, 100), DARK)
        for x in (39, 61):
            pen.line(pairs(x, 50, x, 84), 9, LIGHT)


def _speaker(pen: Pen, sounding: bool) -> None:
    pen.shape(pairs(0, 34, 20, 34, 48, 8, 48, 92, 20, 66, 0, 66), DARK)
    if sounding:
        for reach in (22, 46):
            pen.line(arc(50, 50, reach, reach, -42, 42), 11, DARK)
    else:
        pen.line(pairs(66, 35, 96, 65), 11, DARK)
        pen.line(pairs(96, 35, 66, 65), 11, DARK)


def _action(pen: Pen, name: str) -> None:
    if name == "go_on":
        pen.shape(pairs(22, 10, 90, 50, 22, 90), DARK, 6)
    elif name == "setup":
        tips = star(50, 50, 44, 44, 4)
        for tip, opposite in zip(tips[:4], tips[4:], strict=True):
            pen.line([tip, opposite], 20, DARK)
        pen.disc(50, 50, 38, DARK)
        pen.disc(50, 50, 16, TINT)
    elif name == "learn":
        pen.line([*arc(50, 28, 25, 22, 180, 420), (50, 58), (50, 64)], 17, DARK)
        pen.disc(50, 91, 11, DARK)
    elif name == "hint":
        bulb(pen, DARK)
        pen.disc(50, 36, 23, TINT)
    elif name == "answer":
        outline = [*arc(50, 72, 56, 52, 205, 335), *arc(50, 28, 56, 52, 25, 155)]
        pen.line(outline, 9, DARK)
        pen.disc(50, 50, 19, DARK)
    elif name == "leave":
        pen.shape(pairs(50, 0, 102, 50, 86, 50, 86, 96, 14, 96, 14, 50, -2, 50), DARK)
        pen.box((39, 60, 61, 100), TINT, 0)
    else:
        pen.line(arc(50, 54, 36, 36, 20, 300), 17, DARK)
        pen.shape(pairs(82, 0, 100, 48, 50, 42), DARK)
