"""What stands in the meadow, on the beach and in the mountains."""

from ..pen import Pen, arc, pairs, star
from .paint import BROWN, GOLD, INK, RED, WHITE, Colour

_LEAF, _LIME, _CREAM, _SEA, _STONE, _SLATE = (
    0x187838,
    0x38A840,
    0xFFF0C8,
    0x2088E0,
    0xB8B8C8,
    0x585870,
)


def apple_tree(pen: Pen, paint: Colour) -> None:
    pen.box((41, 55, 59, 100), paint(BROWN), 2)
    for x, y, radius in ((27, 48, 24), (73, 48, 24), (50, 31, 30)):
        pen.disc(x, y, radius, paint(_LEAF))
    for x, y in ((27, 50), (50, 23), (70, 48)):
        pen.disc(x, y, 8, paint(RED))


def flower(pen: Pen, paint: Colour) -> None:
    pen.line(pairs(50, 50, 50, 96), 9, paint(_LEAF))
    pen.line(pairs(50, 92, 72, 76), 11, paint(_LEAF))
    for x, y in star(50, 42, 19, 0)[::2]:
        pen.disc(x, y, 13, paint(WHITE))
    pen.disc(50, 42, 12, paint(GOLD))


def toadstool(pen: Pen, paint: Colour) -> None:
    pen.box((37, 60, 63, 100), paint(_CREAM), 8)
    pen.shape(arc(50, 68, 38, 40, 180, 360), paint(RED), 3)
    for x, y in ((30, 56), (50, 41), (69, 56)):
        pen.disc(x, y, 7, paint(WHITE))


def cottage(pen: Pen, paint: Colour) -> None:
    pen.box((68, 8, 80, 36), paint(BROWN), 0)
    pen.box((14, 45, 86, 100), paint(_CREAM), 0)
    pen.shape(pairs(5, 48, 50, 7, 95, 48), paint(RED), 3)
    pen.box((24, 64, 46, 104), paint(BROWN), 6)
    pen.box((56, 62, 78, 84), paint(_SEA), 0)
    pen.line(pairs(67, 62, 67, 84), 3, paint(_CREAM))
    pen.line(pairs(56, 73, 78, 73), 3, paint(_CREAM))
    pen.disc(50, 33, 7, paint(GOLD))


def palm(pen: Pen, paint: Colour) -> None:
    pen.line(arc(0, 50, 54, 80, -15, 35), 13, paint(BROWN))
    for x, reach, start, end in ((28, 24, 190, 340), (74, 22, 200, 350)):
        pen.line(arc(x, 26, reach, 17, start, end), 12, paint(_LIME))
        pen.line(
            arc(50 + (x - 50) * 0.2, 56, reach + 10, 30, *((190, 270) if x < 50 else (270, 350))),
            12,
            paint(_LEAF),
        )


def crab(pen: Pen, paint: Colour) -> None:
    for side in (-1, 1):
        pen.line(pairs(50 + 22 * side, 82, 50 + 38 * side, 95), 7, paint(RED))
        pen.line(pairs(50 + 24 * side, 72, 50 + 38 * side, 56), 7, paint(RED))
        pen.disc(50 + 38 * side, 46, 12, paint(RED))
        pen.line(pairs(50 + 38 * side, 32, 50 + 38 * side, 43), 6, 0)
    pen.shape(arc(50, 76, 28, 18, 0, 360), paint(RED))
    for x in (39, 61):
        pen.disc(x, 56, 9, paint(WHITE))
        pen.disc(x, 56, 5, paint(INK))


def boat(pen: Pen, paint: Colour) -> None:
    pen.shape(arc(50, 86, 49, 14, 0, 360), paint(_SEA))
    pen.shape(pairs(14, 68, 86, 68, 72, 88, 28, 88), paint(BROWN))
    pen.shape(pairs(52, 2, 86, 61, 52, 61), paint(RED))
    pen.shape(pairs(46, 14, 46, 61, 16, 61), paint(WHITE))


def lighthouse(pen: Pen, paint: Colour) -> None:
    for edge in (0, 100):
        pen.shape(pairs(50, 24, edge, 10, edge, 36), paint(WHITE))
    pen.shape(arc(50, 92, 49, 8, 0, 360), paint(_SEA))
    pen.shape(pairs(38, 34, 62, 34, 70, 94, 30, 94), paint(WHITE))
    pen.shape(pairs(36, 46, 64, 46, 66, 60, 34, 60), paint(RED))
    pen.shape(pairs(33, 72, 67, 72, 69, 86, 31, 86), paint(RED))
    pen.box((40, 16, 60, 32), paint(GOLD), 0)
    pen.box((33, 31, 67, 37), paint(INK), 0)
    pen.shape(pairs(33, 17, 50, 0, 67, 17), paint(RED))


def pine(pen: Pen, paint: Colour) -> None:
    pen.box((43, 75, 57, 100), paint(BROWN), 0)
    for top, half in ((38, 42), (18, 33), (0, 23)):
        pen.shape(
            pairs(50, top, 50 + half, top + half + 6, 50 - half, top + half + 6), paint(_LEAF)
        )


def peak(pen: Pen, paint: Colour) -> None:
    pen.shape(pairs(0, 100, 46, 8, 100, 100), paint(_SLATE))
    pen.shape(pairs(46, 6, 69, 46, 56, 42, 46, 54, 37, 42, 26, 47), paint(WHITE))


def tent(pen: Pen, paint: Colour) -> None:
    pen.shape(pairs(4, 97, 50, 32, 96, 97), paint(GOLD), 3)
    pen.shape(pairs(34, 100, 50, 56, 66, 100), paint(INK))


def summit(pen: Pen, paint: Colour) -> None:
    pen.shape(pairs(44, 100, 76, 48, 100, 100), paint(_STONE))
    pen.shape(pairs(0, 100, 42, 26, 86, 100), paint(_SLATE))
    pen.shape(pairs(42, 24, 61, 57, 50, 53, 42, 63, 34, 53, 23, 58), paint(WHITE))
    pen.shape(pairs(43, 0, 72, 10, 43, 20), paint(RED))
    pen.line(pairs(42, 2, 42, 28), 4, paint(INK))
