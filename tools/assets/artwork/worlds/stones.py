"""A stage's stone on the map: room for its number, above its three stars."""

from functools import partial

from PIL import Image

from mathmaze_ui.journey.pages import SHUT, SOLVED

from ..pen import Pen, arc, sketch
from .paint import GOLD, INK, WHITE, Colour, Paints
from .things import GREY, SLATE, prize

_SMALL_STAR = sketch("...o... ..ooo.. ooooooo .ooooo. ..ooo.. .oo.oo.")


def stone(paints: Paints, kind: int, large: bool) -> Image.Image:
    if kind == SHUT:
        image, side = Image.new("L", _size(large)), 24 if large else 15
        image.paste(paints.paint(_shut, side, side), ((image.width - side) // 2, 0))
        return image
    image = paints.paint(partial(_plate, solved=kind >= SOLVED), *_size(large))
    for place in range(3):
        won = place < kind - SOLVED
        if large:
            star = paints.paint(partial(prize, won=won), 12, 12)
        else:
            star = _SMALL_STAR.point([0, paints.value(GOLD if won else SLATE)] + [0] * 254)
        at = (2 + 12 * place, 21) if large else (1 + 8 * place, 13)
        image.paste(star, at, star.point([0] + [255] * 255))
    return image


def _size(large: bool) -> tuple[int, int]:
    return (40, 35) if large else (25, 20)


def _plate(pen: Pen, paint: Colour, solved: bool) -> None:
    pen.box((0, 0, 100, 100), paint(INK), 14)
    pen.box((4, 5, 96, 59), paint(WHITE if solved else GOLD), 10)


def _shut(pen: Pen, paint: Colour) -> None:
    pen.disc(50, 50, 50, paint(SLATE))
    pen.line([(36, 50), *arc(50, 38, 14, 15, 180, 360), (64, 50)], 9, paint(GREY))
    pen.box((26, 46, 74, 80), paint(GREY), 4)
