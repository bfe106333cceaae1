"""A child's sheet. The rules and an example take the first row, so ten rounds fill two sides."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from ..drawing import ink
from ..drawing.box import Box
from ..drawing.font import BOLD, REGULAR, width
from ..drawing.pen import RIGHT, Pen
from ..drawing.pictures import draw_portrait
from .frame import Frame
from .puzzle import Puzzle, draw_puzzle
from .rules import Rules, draw_rules

_COLUMNS, _ROWS = 2, 3
_PLACES = _COLUMNS * _ROWS
_NAME = 34
_PICTURE = 24
_GUTTER, _GAP = 24, 20


@dataclass(frozen=True)
class Sheet:
    label: str  # tells it from other sheets, on every page and in the key
    foot: str
    rules: Rules
    puzzles: Sequence[Puzzle]
    name: str = ""  # the child's, if it is known
    pupil: int = 0  # their number in the register, for their picture

    @property
    def pages(self) -> int:
        return ceil((_COLUMNS + len(self.puzzles)) / _PLACES)


def draw_sheet(pen: Pen, frame: Frame, sheet: Sheet) -> None:
    places = _start_page(pen, frame, sheet, 1)
    draw_rules(pen, places[0]._replace(width=pen.body.width), sheet.rules)
    for count, puzzle in enumerate(sheet.puzzles, _COLUMNS):
        page, place = divmod(count, _PLACES)
        if not place:
            places = _start_page(pen, frame, sheet, page + 1)
        draw_puzzle(pen, places[place], puzzle)


def _start_page(pen: Pen, frame: Frame, sheet: Sheet, page: int) -> list[Box]:
    """Every page has the name and the label, as pages printed one-sided come apart."""
    room = frame.start_page(pen, sheet.foot, page, sheet.pages)
    prompt, y = frame.words["name"], room.y + 15
    pen.text(prompt, (room.x, y), 14)
    pen.text(sheet.label, (room.right, y), 12, BOLD, RIGHT)
    start = room.x + width(prompt, REGULAR, 14) + 6
    end = room.right - width(sheet.label, BOLD, 12) - 18
    pen.line([(start, y + 8), (end, y + 8)], 0.8, ink.GREY)
    if sheet.pupil:
        draw_portrait(pen, (start, y + 6 - _PICTURE), _PICTURE, sheet.pupil)
        start += _PICTURE
    if sheet.name:
        pen.paragraph(sheet.name, Box(start + 4, y - 12, end - start - 4, 20), (16, 6), BOLD)
    across = (room.width + _GUTTER) / _COLUMNS
    down = (room.height - _NAME + _GAP * 0.6) / _ROWS
    return [
        Box(room.x + column * across, room.y + _NAME + row * down, across - _GUTTER, down - _GAP)
        for row in range(_ROWS)
        for column in range(_COLUMNS)
    ]
