"""The answer key. It is for the teacher, so it is set small and games share a page."""

from collections.abc import Iterator

from ..deals import Deal
from ..notation import written_sum
from .faces import draw_target
from .font import BOLD
from .lesson import Lesson
from .maze import draw_maze
from .pen import MIDDLE, Box, Pen

_COLUMNS, _ROWS = 5, 4
_NOTE = 42
_HEADING = 20
_GUTTER = 9
_AROUND_GRID = 52  # the target above it, the sum below, and some air

Row = list[Deal]


def key_pages(games: list[list[Deal]]) -> list[list[Row]]:
    """A game is split only if it is longer than a page."""
    pages: list[list[Row]] = [[]]
    for game in games:
        rows = [game[start : start + _COLUMNS] for start in range(0, len(game), _COLUMNS)]
        for start in range(0, len(rows), _ROWS):
            part = rows[start : start + _ROWS]
            if len(pages[-1]) + len(part) > _ROWS:
                pages.append([])
            pages[-1] += part
    return pages


def draw_key(pen: Pen, lesson: Lesson, games: list[list[Deal]]) -> Iterator[Deal]:
    """Yields each round once it is drawn, for showing progress."""
    pages = key_pages(games)
    for page, rows in enumerate(pages, 1):
        room = lesson.start_page(pen, page, len(pages))
        pen.paragraph(lesson.words["key"], Box(room.x, room.y, 110, _NOTE - 8), (17, 13), BOLD)
        note = lesson.words["key_note" if lesson.cards else "key_note_free"]
        pen.paragraph(note, Box(room.x + 120, room.y, room.width - 120, _NOTE - 8), (11, 9))
        headed = [row is rows[0] or row[0].round == 1 for row in rows]
        across = (room.width + _GUTTER) / _COLUMNS
        down = (room.height - _NOTE - _HEADING * max(2, sum(headed))) / _ROWS
        side = min(across - _GUTTER, down - _AROUND_GRID)
        y = room.y + _NOTE
        for row, heading in zip(rows, headed, strict=True):
            if heading:
                pen.line([(room.x, y), (room.right, y)], 1)
                pen.text(lesson.label(row[0].code), (room.x, y + 11), 12, BOLD)
                y += _HEADING
            for column, deal in enumerate(row):
                _draw_answer(pen, lesson, room.x + column * across, y, side, deal)
                yield deal
            y += down


def _draw_answer(pen: Pen, lesson: Lesson, x: float, y: float, side: float, deal: Deal) -> None:
    assert deal.solution is not None
    label = lesson.words["round"].format(round=deal.round)
    pen.paragraph(label, Box(x + 1, y + 10, side - 30, 14), (10, 9), BOLD)
    draw_maze(pen, (x, y + 26), side, deal.grid, deal.solution)
    if deal.card is not None:
        draw_target(pen, (x + side - 25, y), 24, deal.card, deal.target)
    below = Box(x, y + 27 + side, side, 14)
    pen.paragraph(
        written_sum(deal.grid, deal.solution, "\N{MINUS SIGN}"), below, (11, 6), align=MIDDLE
    )
