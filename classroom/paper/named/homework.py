"""A slip for each child, with the QR code of their own homework link."""

from ...classes.school_class import SchoolClass
from ...files.errors import UserError
from ..drawing.box import Box
from ..drawing.font import BOLD
from ..drawing.pictures import draw_portrait, draw_qr_code
from ..printout import Printout, Setup
from ..title import printable
from .roll import Roll
from .slips import slips

# With more, a code's squares would be under 0.5 mm, which a phone's camera may not resolve.
LONGEST_LINK = 600
_CODE = 140
_PICTURE = 30


def homework_slips(klass: SchoolClass, links: dict[int, str], task: str, setup: Setup) -> Printout:
    """`links` are by number. Whoever has none, or has left, gets no slip."""
    roll, task = Roll(klass, setup), printable(task)
    pupils = [number for number in roll.names if number in links]
    if not pupils:
        raise UserError("no link is for a pupil of this class; check their numbers", "no_pupils")
    if any(len(links[number].encode()) > LONGEST_LINK for number in pupils):
        raise UserError(f"a link has over {LONGEST_LINK} letters; shorten it", "link_too_long")
    pen = setup.pen(roll.title)
    for done, (number, slip) in enumerate(zip(pupils, slips(pen, 4), strict=False), 1):
        draw_portrait(pen, (slip.x, slip.y), _PICTURE, number)
        heading = Box(slip.x + _PICTURE + 8, slip.y, slip.width - _PICTURE - 8, _PICTURE)
        pen.paragraph(roll.names[number], heading, (17, 4), BOLD)
        code = slip.right - _CODE + 8, slip.bottom - _CODE + 8
        draw_qr_code(pen, code, _CODE, links[number], f"link{number}")
        beside = Box(slip.x, code[1] + 6, code[0] - slip.x - 2, 68)
        pen.paragraph(task or roll.say("homework"), beside, (13, 2), BOLD)
        pen.paragraph(roll.say("scan"), beside._replace(y=beside.bottom, height=56), (9.5, 6))
        setup.tell(done, len(pupils))
    return roll.printout(pen)
