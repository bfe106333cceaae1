"""Files of worksheets: the children's sheets, and then the answer key."""

from collections.abc import Sequence
from dataclasses import replace

from mathmaze_core.maze.topics import SUMS

from ...classes.school_class import SchoolClass
from ...report.levels import next_levels
from .. import words
from ..drawing.squares import draw_squares
from ..named.roll import Roll
from ..printout import Printout, Setup
from ..title import printable
from . import stages as journey
from .frame import Frame
from .key import draw_key
from .lesson import Lesson
from .sheet import Sheet, draw_sheet


def for_codes(lesson: Lesson, codes: list[int], setup: Setup) -> Printout:
    said = _words_for(lesson, setup)
    sheets = [lesson.sheet(code, said) for code in codes]
    return _booklet(said, sheets, sheets, setup)


def for_stages(stages: range, setup: Setup) -> Printout:
    said = words.load(setup.language)
    said["key_note"] += " " + said["key_note_twists"]
    sheets = journey.sheets(stages, said)
    return _booklet(said, sheets, sheets, setup)


def for_class(
    klass: SchoolClass,
    lesson: Lesson,
    codes: list[int],
    setup: Setup,
    levels: dict[int, int] | None = None,
) -> Printout:
    """Each pupil's are named, and at their own level. The key has each level once."""
    roll, said = Roll(klass, setup), _words_for(lesson, setup)
    levels = next_levels(klass) | (levels or {})
    if lesson.dealt != SUMS:
        levels = dict.fromkeys(levels, lesson.level)
    plain = {
        level: [replace(lesson, level=level).sheet(code, said) for code in codes]
        for level in sorted({levels[number] for number in roll.names})
    }
    named = [
        replace(sheet, name=name, pupil=number)
        for number, name in roll.names.items()
        for sheet in plain[levels[number]]
    ]
    printed = _booklet(said, named, sum(plain.values(), []), setup._replace(title=roll.title))
    return printed._replace(unprintable=roll.unprintable)


def _words_for(lesson: Lesson, setup: Setup) -> words.Words:
    said = words.load(setup.language)
    if lesson.more_signs(said):
        said["key_note"] = said["key_note_signs"]
    return said


def _booklet(
    said: words.Words, sheets: Sequence[Sheet], answered: Sequence[Sheet], setup: Setup
) -> Printout:
    frame = Frame(printable(setup.title) or said["game"], said)
    pen, total = setup.pen(frame.title), len(sheets) + len(answered)
    for done, sheet in enumerate(sheets, 1):
        draw_sheet(pen, frame, sheet)
        if setup.two_sided and sheet.pages % 2:
            pen.new_page()
            draw_squares(pen, pen.body)
        setup.tell(done, total)
    front = pen.pages
    for done, _ in enumerate(draw_key(pen, frame, answered), len(sheets) + 1):
        setup.tell(done, total)
    odd = not setup.two_sided and any(sheet.pages % 2 for sheet in sheets)
    return Printout(pen.finish(), pen.pages, [], front, odd)
