"""The card game's page of rules."""

from mathmaze_core.maze.grid import CELLS
from mathmaze_core.maze.levels import ANY, GREEN

from ...puzzles.notation import CARDS
from ..drawing.box import Box
from ..drawing.font import BOLD
from ..drawing.pen import RIGHT, Pen
from ..words import Words
from ..worksheets.examples import example
from ..worksheets.lesson import Lesson
from ..worksheets.puzzle import Puzzle, draw_puzzle

_BEFORE = ("setup", "search")
_AFTER = ("done", "mistake", "winner", "easier")
_SIZE = 12.5
_HEADINGS = 104


def draw_leaflet(pen: Pen, lesson: Lesson, words: Words) -> None:
    dealer = lesson.dealer()
    cards, side = dealer.cards(), 3 if len(dealer.deck()) < CELLS else 5
    words = words | {"search": words["search"] + lesson.more_signs(words)}
    if side == 3:
        words["setup"] = words["setup_small"]
    if GREEN in cards:
        words["search"] += " " + words["search_minus"]
    pen.new_page()
    body = pen.body.inset(8)
    pen.paragraph(words["game"], Box(body.x, body.y, body.width - 220, 36), (28, 20), BOLD)
    pen.text(lesson.name(words), (body.right, body.y + 20), 14, BOLD, RIGHT)
    pen.line([(body.x, body.y + 42), (body.right, body.y + 42)], 1.4)
    y = _draw_sections(pen, body, body.y + 54, _BEFORE, words)
    half = body.width / 2
    for column, card in enumerate(cards):
        x = body.x + (column + 1 - len(cards) / 2) * half + 16
        demand = "" if card == ANY else words[f"demand_{CARDS[card]}"]
        pen.paragraph(demand, Box(x + 1, y + 2, half - 24, 18), (13, 10), BOLD)
        worked = Puzzle.of(example(card, side, dealer.unit), words["example"], words["signs"])
        draw_puzzle(pen, Box(x, y + 24, half - 32, 180), worked, solved=True)
    _draw_sections(pen, body, y + 226, _AFTER if GREEN in cards else _AFTER[:-1], words)


def _draw_sections(pen: Pen, body: Box, y: float, keys: tuple[str, ...], words: Words) -> float:
    """Returns the height at which the next thing may start."""
    across = body.width - _HEADINGS
    for key in keys:
        pen.paragraph(words[f"{key}_heading"], Box(body.x, y, _HEADINGS - 8, 16), (13, 10), BOLD)
        room = Box(body.x + _HEADINGS, y, across, body.bottom - y)
        y += pen.paragraph(words[key], room, (_SIZE, _SIZE), top=True) + 12
    return y
