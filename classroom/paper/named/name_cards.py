"""A card for each child, with the picture and number that they pick on a device."""

from ...classes.school_class import SchoolClass
from ..drawing.box import Box
from ..drawing.font import BOLD
from ..drawing.pen import MIDDLE
from ..drawing.pictures import draw_portrait
from ..printout import Printout, Setup
from .roll import Roll
from .slips import slips

_PICTURE = 88


def name_cards(klass: SchoolClass, setup: Setup) -> Printout:
    roll = Roll(klass, setup)
    pen = setup.pen(roll.title)
    for (number, name), card in zip(roll.names.items(), slips(pen, 5), strict=False):
        draw_portrait(pen, (card.x, card.y + 2), _PICTURE, number)
        pen.text(str(number), (card.x + _PICTURE / 2, card.bottom - 14), 26, BOLD, MIDDLE)
        left, across = card.x + _PICTURE + 12, card.width - _PICTURE - 12
        pen.paragraph(name, Box(left, card.y, across, card.height - 32), (28, 4), BOLD, MIDDLE)
        pen.paragraph(roll.title, Box(left, card.bottom - 28, across, 28), (9, 2), align=MIDDLE)
    return roll.printout(pen)
