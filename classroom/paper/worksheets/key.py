"""The answer key, large enough to mark from at arm's length. Short sheets share a page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..drawing.box import Box
from ..drawing.faces import draw_target
from ..drawing.font import BOLD
from ..drawing.pen import MIDDLE, Pen
from .frame import Frame
from .puzzle import Puzzle
from .sheet import Sheet

_COLUMNS, _ROWS = 3, 4
_NOTE = 46
_HEADING = 24
_GUTTER = 8
_BESIDE, _BELOW = 48, 27
_TARGET = 36


class _Row(NamedTuple):
    sheet: Sheet
    start: int

    @property
    def puzzles(self) -> Sequence[Puzzle]:
        return self.sheet.puzzles[self.start : self.start + _COLUMNS]


def draw_key(pen: Pen, frame: Frame, sheets: Sequence[Sheet]) -> Iterator[Sheet]:
    """Yields each sheet once its answers are drawn, for showing progress."""
    pages = _pages(sheets)
    for page, rows in enumerate(pages, 1):
        room = frame.start_page(pen, rows[0].sheet.foot, page, len(pages))
        pen.paragraph(frame.words["key"], Box(room.x, room.y, 100, _NOTE - 6), (17, 13), BOLD)
        free = rows[0].puzzles[0].target is None
        note = frame.words["key_note_free" if free else "key_note"]
        pen.paragraph(note, Box(room.x + 106, room.y, room.width - 106, _NOTE - 6), (11, 9))
        headed = [row is rows[0] or row.start == 0 for row in rows]
        across = (room.width + _GUTTER) / _COLUMNS
        down = (room.height - _NOTE - _HEADING * sum(headed)) / _ROWS
        y = room.y + _NOTE
        for row, heading in zip(rows, headed, strict=True):
            if heading:
                pen.line([(room.x, y), (room.right, y)], 1)
                whose = "  ·  ".join(filter(None, (row.sheet.name, row.sheet.label)))
                pen.paragraph(whose, Box(room.x, y + 3, room.width, 18), (13, 6), BOLD)
                y += _HEADING
            for column, puzzle in enumerate(row.puzzles):
                _draw_answer(pen, Box(room.x + column * across, y, across - _GUTTER, down), puzzle)
            y += down
            if row.start + _COLUMNS >= len(row.sheet.puzzles):
                yield row.sheet


def _pages(sheets: Sequence[Sheet]) -> list[list[_Row]]:
    """A sheet's answers are split only if they are longer than a page."""
    pages: list[list[_Row]] = []
    for sheet in sheets:
        rows = [_Row(sheet, start) for start in range(0, len(sheet.puzzles), _COLUMNS)]
        for start in range(0, len(rows), _ROWS):
            part = rows[start : start + _ROWS]
            if pages and len(pages[-1] + part) <= _ROWS and pages[-1][0].sheet.foot == sheet.foot:
                pages[-1] += part
            else:
                pages.append(part)
    return pages


def _draw_answer(pen: Pen, box: Box, puzzle: Puzzle) -> None:
    side = min(box.width - _BESIDE, box.height - _BELOW)
    beside = Box(box.x + side + 1, box.y, _BESIDE, 28)
    pen.paragraph(puzzle.label, beside, (10.5, 8), BOLD, MIDDLE)
    puzzle.draw_maze(pen, (box.x, box.y), side, solved=True)
    if puzzle.card is not None:
        at = beside.middle[0] - _TARGET / 2, beside.bottom + 2
        draw_target(pen, at, _TARGET, puzzle.card, puzzle.target, signs=puzzle.signs)
    below = Box(box.x + 2, box.y + side + 1, box.width - 2, 18)
    pen.paragraph(f"{puzzle.sum()} = {puzzle.total()}", below, (15, 6), BOLD)
