"""Pages of cards to cut out. Neighbours share a cut, so every cut runs across the page."""

from collections.abc import Callable
from functools import partial
from math import ceil

from reportlab.lib.units import mm

from mathmaze_core.maze.levels import LEVELS

from . import ink
from .faces import draw_error_card, draw_number_card, draw_target
from .pen import MIDDLE, Box, Pen, Point
from .words import Words

_COLUMNS, _ROWS = 4, 5
_CARD = 46 * mm
# A child's cut may stray this far and miss the face.
_RIM = 3 * mm
_MARK_GAP, _MARK_END = 1.5 * mm, 6 * mm

Face = Callable[[Pen, Point, float], None]


def draw_deck(pen: Pen, level: int, words: Words) -> None:
    faces = _faces(level, words)
    full = _COLUMNS * _ROWS
    left, top = (pen.page.width - _COLUMNS * _CARD) / 2, (pen.page.height - _ROWS * _CARD) / 2
    caption = f"{words['game']}  ·  {words['level'].format(level=level)}  ·  {words['cut']}"
    for start in range(0, len(faces), full):
        pen.new_page()
        above = Box(left, top - _MARK_END - 20, _COLUMNS * _CARD, 14)
        pen.paragraph(caption, above, (10, 8), align=MIDDLE)
        on_page = faces[start : start + full]
        rows = ceil(len(on_page) / _COLUMNS)
        _draw_cuts(pen, Box(left, top, _COLUMNS * _CARD, rows * _CARD), rows)
        for place, face in enumerate(on_page):
            row, column = divmod(place, _COLUMNS)
            face(pen, (left + column * _CARD + _RIM, top + row * _CARD + _RIM), _CARD - 2 * _RIM)


def _faces(level: int, words: Words) -> list[Face]:
    rules = LEVELS[level]
    return [
        *(partial(draw_number_card, number=number) for number in sorted(rules.deck())),
        *(
            partial(draw_target, card=card, number=number, loose=True)
            for card in rules.cards
            for number in range(1, rules.top_target + 1)
        ),
        partial(draw_error_card, label=words["error_card"]),
    ]


def _draw_cuts(pen: Pen, block: Box, rows: int) -> None:
    """Faint lines for scissors, and marks in the margin for a guillotine."""
    for x in (block.x + column * _CARD for column in range(_COLUMNS + 1)):
        pen.line([(x, block.y), (x, block.bottom)], 0.25, ink.GREY)
        pen.line([(x, block.y - _MARK_GAP), (x, block.y - _MARK_END)], 0.8)
        pen.line([(x, block.bottom + _MARK_GAP), (x, block.bottom + _MARK_END)], 0.8)
    for y in (block.y + row * _CARD for row in range(rows + 1)):
        pen.line([(block.x, y), (block.right, y)], 0.25, ink.GREY)
        pen.line([(block.x - _MARK_GAP, y), (block.x - _MARK_END, y)], 0.8)
        pen.line([(block.right + _MARK_GAP, y), (block.right + _MARK_END, y)], 0.8)
