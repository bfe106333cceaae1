"""A child's sheet. The rules and an example take the first row, so ten rounds fill two sides."""

from math import ceil

from mathmaze_core.maze.levels import ANY

from ..deals import Deal
from ..notation import CARDS
from . import ink
from .examples import example
from .faces import draw_target
from .font import BOLD, REGULAR, width
from .lesson import Lesson
from .pen import RIGHT, Box, Pen
from .puzzle import draw_puzzle

_COLUMNS, _ROWS = 2, 3
_PLACES = _COLUMNS * _ROWS
_NAME = 34
_GUTTER, _GAP = 24, 22


def draw_sheet(pen: Pen, lesson: Lesson, game: list[Deal]) -> None:
    pages = ceil((_COLUMNS + len(game)) / _PLACES)
    places = _start_page(pen, lesson, game[0].code, 1, pages)
    _draw_rules(pen, lesson, places[0], places[1])
    for count, deal in enumerate(game, _COLUMNS):
        page, place = divmod(count, _PLACES)
        if not place:
            places = _start_page(pen, lesson, deal.code, page + 1, pages)
        draw_puzzle(pen, places[place], deal, lesson.words["round"].format(round=deal.round))


def _start_page(pen: Pen, lesson: Lesson, code: int, page: int, pages: int) -> list[Box]:
    """Every page has the name and the code, as pages printed one-sided come apart."""
    room = lesson.start_page(pen, page, pages)
    name, label, y = lesson.words["name"], lesson.label(code), room.y + 15
    pen.text(name, (room.x, y), 14)
    pen.text(label, (room.right, y), 12, BOLD, RIGHT)
    start, end = room.x + width(name, REGULAR, 14) + 6, room.right - width(label, BOLD, 12) - 18
    pen.line([(start, y + 7), (end, y + 7)], 0.8, ink.GREY)
    across = (room.width + _GUTTER) / _COLUMNS
    down = (room.height - _NAME + _GAP * 0.6) / _ROWS
    return [
        Box(room.x + column * across, room.y + _NAME + row * down, across - _GUTTER, down - _GAP)
        for row in range(_ROWS)
        for column in range(_COLUMNS)
    ]


def _draw_rules(pen: Pen, lesson: Lesson, left: Box, right: Box) -> None:
    words = lesson.words
    pen.box(Box(left.x, left.y, right.right - left.x, left.height), 8, line=1.4)
    beside = Box(right.right - 240, right.y + 10, 230, right.height - 20)
    room = left.inset(12)._replace(width=beside.x - left.x - 22)
    demands = [card for card in lesson.cards if card != ANY]
    top = room.bottom - 42 * len(demands)
    rules = f"{words['rule_path']}\n\n{words['rule_target' if lesson.cards else 'rule_free']}"
    pen.paragraph(rules, room._replace(height=top - room.y), (14.5, 12))
    for row, card in enumerate(demands):
        y = top + 6 + 42 * row
        draw_target(pen, (room.x, y), 36, card, None)
        demand = words[f"demand_{CARDS[card]}"]
        pen.paragraph(demand, Box(room.x + 44, y, room.width - 44, 36), (14, 12))
    worked = example(lesson.cards[0] if lesson.cards else None)
    draw_puzzle(pen, beside, worked, words["example"], solved=True)
