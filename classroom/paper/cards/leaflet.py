"""The card game's page of rules."""

from mathmaze_core.maze.levels import LEVELS

from ...puzzles.notation import CARDS
from ..drawing.box import Box
from ..drawing.font import BOLD
from ..drawing.pen import RIGHT, Pen
from ..words import Words
from ..worksheets.examples import example
from ..worksheets.puzzle import Puzzle, draw_puzzle

_BEFORE = ("setup", "search")
_AFTER = ("done", "mistake", "winner", "easier")
_SIZE = 12.5
_HEADINGS = 104


def draw_leaflet(pen: Pen, level: int, words: Words) -> None:
    pen.new_page()
    body = pen.body.inset(8)
    pen.paragraph(words["game"], Box(body.x, body.y, body.width - 90, 36), (28, 20), BOLD)
    pen.text(words["level"].format(level=level), (body.right, body.y + 20), 14, BOLD, RIGHT)
    pen.line([(body.x, body.y + 42), (body.right, body.y + 42)], 1.4)
    y = _draw_sections(pen, body, body.y + 54, _BEFORE, words)
    cards = LEVELS[level].cards
    half = body.width / 2
    for column, card in enumerate(cards):
        x = body.x + (column + 1 - len(cards) / 2) * half + 16
        demand = words[f"demand_{CARDS[card]}"]
        pen.paragraph(demand, Box(x + 1, y + 2, half - 24, 18), (13, 10), BOLD)
        worked = Puzzle.of(example(card), words["example"])
        draw_puzzle(pen, Box(x, y + 24, half - 32, 180), worked, solved=True)
    _draw_sections(pen, body, y + 226, _AFTER, words)


def _draw_sections(pen: Pen, body: Box, y: float, keys: tuple[str, ...], words: Words) -> float:
    """Returns the height at which the next thing may start."""
    across = body.width - _HEADINGS
    for key in keys:
        pen.paragraph(words[f"{key}_heading"], Box(body.x, y, _HEADINGS - 8, 16), (13, 10), BOLD)
        room = Box(body.x + _HEADINGS, y, across, body.bottom - y)
        y += pen.paragraph(words[key], room, (_SIZE, _SIZE), top=True) + 12
    return y
