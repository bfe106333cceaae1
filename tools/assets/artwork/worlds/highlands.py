"""What stands round the castle, in the snow and in space."""

from ..pen import Pen, arc, pairs, star
from .lowlands import pine
from .paint import BROWN, GOLD, INK, RED, WHITE, Colour

_STONE, _PINK, _ORANGE, _ICE, _MINT = 0xD0C8E0, 0xFF80C0, 0xFF9020, 0x5090D0, 0x50E0A0


def _tower(pen: Pen, paint: Colour, x: float, half: float, top: float, roof: float) -> None:
    pen.box((x - half, top, x + half, 100), paint(_STONE), 0)
    pen.shape(pairs(x - half * 1.35, top, x, roof, x + half * 1.35, top), paint(_PINK))
    pen.box((x - half / 3, top + half / 2, x + half / 3, top + half * 1.6), paint(INK), 1)


def tower(pen: Pen, paint: Colour) -> None:
    _tower(pen, paint, 50, 21, 44, 0)


def chest(pen: Pen, paint: Colour) -> None:
    pen.box((12, 40, 88, 110), paint(GOLD), 16)
    pen.box((22, 50, 78, 92), paint(BROWN), 6)
    pen.box((12, 64, 88, 72), paint(GOLD), 0)
    pen.box((41, 60, 59, 82), paint(GOLD), 2)


def dragon(pen: Pen, paint: Colour) -> None:
    pen.shape(pairs(44, 62, 22, 24, 6, 56), paint(_ORANGE))
    pen.line(pairs(36, 86, 14, 88, 5, 74), 10, paint(_MINT))
    pen.shape(arc(46, 78, 26, 22, 0, 360), paint(_MINT))
    pen.line(pairs(56, 70, 62, 36), 22, paint(_MINT))
    pen.shape(pairs(50, 24, 50, 4, 66, 18), paint(_ORANGE))
    pen.box((48, 16, 80, 46), paint(_MINT), 12)
    pen.box((60, 27, 97, 48), paint(_MINT), 8)
    pen.disc(67, 29, 5, paint(INK))


def castle(pen: Pen, paint: Colour) -> None:
    _tower(pen, paint, 50, 13, 28, 0)
    pen.box((20, 58, 80, 100), paint(_STONE), 0)
    for x in (16, 84):
        _tower(pen, paint, x, 12, 46, 20)
    pen.box((37, 68, 63, 115), paint(BROWN), 13)
    pen.disc(56, 88, 3, paint(GOLD))


def snowman(pen: Pen, paint: Colour) -> None:
    for y, radius in ((74, 26), (38, 20)):
        pen.disc(50, y, radius, paint(WHITE))
    pen.box((36, 2, 64, 22), paint(INK), 0)
    pen.box((27, 18, 73, 25), paint(INK), 0)
    pen.line(pairs(34, 56, 64, 56, 68, 70), 9, paint(RED))
    pen.shape(pairs(50, 37, 80, 43, 50, 48), paint(_ORANGE))
    pen.disc(43, 36, 4, paint(INK))


def penguin(pen: Pen, paint: Colour) -> None:
    pen.line(pairs(16, 70, 34, 48, 66, 48, 84, 70), 11, paint(INK))
    pen.box((24, 14, 76, 96), paint(INK), 25)
    pen.box((33, 50, 67, 94), paint(WHITE), 16)
    for x in (40, 60):
        pen.disc(x, 32, 5, paint(WHITE))
        pen.box((x * 1.4 - 31, 90, x * 1.4 - 9, 100), paint(_ORANGE), 3)
    pen.shape(pairs(39, 40, 61, 40, 50, 54), paint(_ORANGE))


def fir(pen: Pen, paint: Colour) -> None:
    pine(pen, paint)
    pen.shape(pairs(50, -2, 73, 29, 27, 29), paint(WHITE))
    pen.line(pairs(26, 54, 74, 54), 7, paint(WHITE))


def igloo(pen: Pen, paint: Colour) -> None:
    pen.shape(pairs(52, 4, 78, 13, 52, 22), paint(RED))
    pen.line(pairs(50, 4, 50, 40), 4, paint(INK))
    pen.shape(arc(50, 100, 48, 66, 180, 360), paint(WHITE))
    for line in (
        (17, 54, 83, 54),
        (6, 76, 94, 76),
        (50, 36, 50, 54),
        (30, 54, 30, 76),
        (72, 54, 72, 76),
    ):
        pen.line(pairs(*line), 3, paint(_ICE))
    pen.box((36, 68, 64, 116), paint(INK), 14)


def planet(pen: Pen, paint: Colour) -> None:
    pen.disc(50, 52, 29, paint(_ORANGE))
    ring = [(x, y + (50 - x) * 0.3) for x, y in arc(50, 52, 44, 13, -42, 222)]
    pen.line(ring, 8, paint(WHITE))


def saucer(pen: Pen, paint: Colour) -> None:
    pen.disc(50, 44, 23, paint(_MINT))
    pen.shape(arc(50, 62, 47, 17, 0, 360), paint(_PINK))
    for x in (24, 50, 76):
        pen.disc(x, 63, 6, paint(WHITE))
    for x in (42, 58):
        pen.disc(x, 36, 4, paint(INK))


def stars(pen: Pen, paint: Colour) -> None:
    pen.disc(42, 56, 30, paint(_STONE))
    pen.disc(57, 46, 25, 0)
    pen.shape(star(76, 30, 22, 7, 4), paint(WHITE))


def rocket(pen: Pen, paint: Colour) -> None:
    pen.shape(pairs(39, 76, 61, 76, 50, 102), paint(_ORANGE))
    pen.shape(pairs(50, 38, 80, 70, 80, 88, 50, 68, 20, 88, 20, 70), paint(RED))
    pen.shape([*arc(50, 50, 20, 50, 145, 395)], paint(WHITE))
    pen.shape(arc(50, 50, 20, 50, 216, 324), paint(RED))
    pen.disc(50, 42, 11, paint(INK))
    pen.disc(50, 42, 7, paint(_ICE))
    pen.shape(pairs(45, 78, 55, 78, 50, 92), paint(GOLD))
