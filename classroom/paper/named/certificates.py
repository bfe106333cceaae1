"""A certificate for each world of the journey that a child has finished."""

from collections.abc import Collection

from mathmaze_core.journey.progress import STAGES_A_WORLD

from ...classes.school_class import SchoolClass
from ...files.errors import UserError
from ...report.pupils import MOST_STARS, pupils_of
from ..drawing.box import Box
from ..drawing.font import BOLD, REGULAR
from ..drawing.pen import MIDDLE, Pen
from ..drawing.pictures import draw_portrait, draw_star
from ..printout import Printout, Setup
from ..words import world_name
from .roll import Roll

_COLOURS = (0x58B848, 0xF0B840, 0x8C78C8, 0xD86058, 0x68B8E8, 0x404898)
_PICTURE = 150


def earned(klass: SchoolClass) -> list[tuple[int, int]]:
    """Each pupil's number with each world of which they have solved every stage."""
    return list(_stars(klass))


def certificates(
    klass: SchoolClass, setup: Setup, only: Collection[tuple[int, int]] = ()
) -> Printout:
    roll = Roll(klass, setup)
    wanted = {key: stars for key, stars in _stars(klass).items() if not only or key in only}
    if not wanted:
        said = "nobody has finished a world of the journey yet, so there is no certificate"
        raise UserError(said, "no_certificates")
    pen = setup.pen(roll.title)
    for done, ((number, world), stars) in enumerate(wanted.items(), 1):
        _draw(pen, roll, number, world, stars)
        if setup.two_sided:
            pen.new_page()
        setup.tell(done, len(wanted))
    return roll.printout(pen)


def _stars(klass: SchoolClass) -> dict[tuple[int, int], int]:
    return {
        (pupil.number, world): sum(stars)
        for pupil in pupils_of(klass)
        for world, stars in pupil.worlds.items()
        if len(stars) == STAGES_A_WORLD
    }


def _draw(pen: Pen, roll: Roll, number: int, world: int, stars: int) -> None:
    pen.new_page()
    say, room, (x, y) = roll.say, pen.body.inset(44), pen.page.middle
    pen.box(pen.body.inset(4), 26, line=10, ink=_COLOURS[(world - 1) % len(_COLOURS)])
    pen.box(pen.body.inset(16), 16, line=1)

    def line(text: str, down: float, high: float, size: float, font: str = REGULAR) -> None:
        pen.paragraph(text, Box(room.x, y + down, room.width, high), (size, 4), font, MIDDLE)

    line(roll.title, -322, 30, 16)
    line(say("certificate"), -290, 80, 62, BOLD)
    draw_portrait(pen, (x - _PICTURE / 2, y - 192), _PICTURE, number)
    for side in (-1, 1):
        for across, down, radius in ((122, -130, 26), (168, -96, 17), (160, -168, 12)):
            draw_star(pen, (x + side * across, y + down), radius)
    line(roll.names[number], -26, 96, 42, BOLD)
    line(say("certificate_for", world=world), 72, 30, 20)
    line(world_name(say.language, world), 106, 48, 34, BOLD)
    line(say("certificate_stars", stars=stars, most=MOST_STARS * STAGES_A_WORLD), 160, 30, 18)
    for left, key in ((room.x, "signed_on"), (x + 30, "signed_by")):
        right = left + room.width / 2 - 30
        pen.line([(left, y + 284), (right, y + 284)], 0.8)
        pen.text(say(key), ((left + right) / 2, y + 298), 12, align=MIDDLE)
