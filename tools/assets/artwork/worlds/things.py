"""What every world has: the walker, stars, and the twists."""

from ..pen import Pen, arc, pairs, star
from .paint import BROWN, GOLD, INK, RED, WHITE, Colour

BLUE, GREY, SLATE, ORANGE, GREEN = 0x40B8FF, 0xA0A0B0, 0x585870, 0xFF9020, 0x90F070


def walker(pen: Pen, paint: Colour, pose: int) -> None:
    """Standing, with one foot up and then the other, and cheering."""
    for side, lifted in ((-1, pose == 1), (1, pose == 2)):
        x, y = 50 + side * (24 if lifted else 16), 86 if lifted else 94
        pen.line(pairs(50 + 12 * side, 72, x, y), 10, paint(BLUE))
        pen.line(pairs(x - 4 + 3 * side, y, x + 4 + 3 * side, y), 12, paint(RED))
        if pose == 3:
            pen.line(pairs(50 + 28 * side, 56, 50 + 43 * side, 34), 10, paint(BLUE))
    pen.disc(50, 52, 33, paint(INK))
    pen.disc(50, 52, 28.5, paint(BLUE))
    pen.shape(arc(50, 26, 25, 24, 180, 360), paint(RED))
    pen.line(pairs(20, 27, 88, 27), 9, paint(RED))
    for x in (39, 63):
        pen.disc(x, 47, 5, paint(INK))
    if pose == 3:
        pen.shape(arc(51, 59, 14, 14, 0, 180), paint(INK))
    else:
        pen.line(arc(51, 57, 14, 11, 30, 150), 5, paint(INK))


def prize(pen: Pen, paint: Colour) -> None:
    pen.shape(star(50, 55, 49, 24), paint(GOLD), 3)


def shut(pen: Pen, paint: Colour) -> None:
    pen.disc(50, 50, 50, paint(SLATE))
    pen.line([(36, 50), *arc(50, 38, 14, 15, 180, 360), (64, 50)], 9, paint(GREY))
    pen.box((26, 46, 74, 80), paint(GREY), 4)


def rock(pen: Pen, paint: Colour) -> None:
    outline = pairs(8, 90, 5, 60, 24, 22, 52, 8, 80, 24, 95, 62, 92, 90)
    pen.shape(outline, paint(SLATE), 5)
    pen.shape(pairs(8, 66, 25, 24, 52, 10, 76, 25, 62, 50, 34, 72), paint(GREY), 2)
    pen.line(pairs(32, 32, 48, 22), 8, paint(WHITE))


def key(pen: Pen, paint: Colour) -> None:
    pen.line(pairs(40, 60, 88, 12), 15, paint(GOLD))
    pen.line(pairs(82, 20, 93, 31), 13, paint(GOLD))
    pen.line(pairs(63, 39, 76, 52), 13, paint(GOLD))
    pen.disc(29, 71, 28, paint(GOLD))
    pen.disc(27, 73, 11, 0)


def door(pen: Pen, paint: Colour) -> None:
    pen.box((12, 0, 88, 140), paint(ORANGE), 38)
    pen.box((21, 9, 79, 140), paint(BROWN), 29)
    pen.disc(66, 60, 8, paint(GOLD))


def footprint(pen: Pen, paint: Colour) -> None:
    pen.line(pairs(42, 50, 58, 52), 34, paint(WHITE))
    pen.line(pairs(59, 54, 50, 85), 28, paint(WHITE))
    for x, y, radius in ((27, 14, 13), (55, 12, 10), (79, 23, 9)):
        pen.disc(x, y, radius, paint(WHITE))
