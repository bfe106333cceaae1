"""Pages of cards to cut out. Neighbours share a cut, so every cut runs across the page."""

from collections import Counter
from functools import partial
from math import ceil

from reportlab.lib.units import mm

from mathmaze_core.maze.dealer import Dealer
from mathmaze_core.maze.levels import LEVELS
from mathmaze_core.maze.sets import members
from mathmaze_core.maze.topics import SUMS

from ..drawing import ink
from ..drawing.box import Box
from ..drawing.faces import draw_error_card, draw_number_card, draw_target
from ..drawing.pen import MIDDLE, Pen, Picture
from ..printout import Printout, Setup
from ..words import Words, load
from ..worksheets.lesson import Lesson
from .backs import ERROR, NUMBER, TARGET, draw_back
from .leaflet import draw_leaflet

_COLUMNS, _ROWS = 4, 5
_CARD = 46 * mm
# A child's cut may stray this far and miss the face.
_RIM = 3 * mm
_MARK_GAP, _MARK_END = 1.5 * mm, 6 * mm
_GRIDS_TRIED = 200


def card_game(level: int, setup: Setup, topic: str = SUMS) -> Printout:
    """A page of rules, and then the cards. Two-sided, they have backs."""
    words, lesson = load(setup.language), Lesson(level, topic=topic)
    pen = setup.pen(words["game"])
    draw_leaflet(pen, lesson, words)
    if setup.two_sided:
        pen.new_page()
    front = pen.pages
    _draw_deck(pen, lesson, words, setup.two_sided)
    return Printout(pen.finish(), pen.pages, [], front)


def _draw_deck(pen: Pen, lesson: Lesson, words: Words, backs: bool) -> None:
    """With `backs`, each page is followed by what belongs behind it."""
    cards = _cards(lesson.dealer(), words)
    full = _COLUMNS * _ROWS
    left, top = (pen.page.width - _COLUMNS * _CARD) / 2, (pen.page.height - _ROWS * _CARD) / 2
    how = words["cut_two_sided" if backs else "cut"]
    caption = f"{words['game']}  ·  {lesson.name(words)}  ·  {how}"

    def draw(picture: Picture, row: int, column: int) -> None:
        picture(pen, (left + column * _CARD + _RIM, top + row * _CARD + _RIM), _CARD - 2 * _RIM)

    for start in range(0, len(cards), full):
        pen.new_page()
        above = Box(left, top - _MARK_END - 26, _COLUMNS * _CARD, 24)
        pen.paragraph(caption, above, (10, 8), align=MIDDLE)
        on_page = cards[start : start + full]
        rows = ceil(len(on_page) / _COLUMNS)
        _draw_cuts(pen, Box(left, top, _COLUMNS * _CARD, rows * _CARD), rows)
        for place, (face, _) in enumerate(on_page):
            draw(face, *divmod(place, _COLUMNS))
        if backs:
            pen.new_page()
            for place, (_, kind) in enumerate(on_page):
                # The sheet turns over its long edge, so left and right change places.
                row, column = divmod(place, _COLUMNS)
                draw(partial(draw_back, kind=kind), row, _COLUMNS - 1 - column)


def _cards(dealer: Dealer, words: Words) -> list[tuple[Picture, str]]:
    """Each card's face, and the kind of its back."""
    target = partial(draw_target, loose=True, signs=words["signs"])
    numbers = _targets(dealer)
    return [
        *((partial(draw_number_card, number=number), NUMBER) for number in sorted(dealer.deck())),
        *(
            (partial(target, card=card, number=number), TARGET)
            for card in dealer.cards()
            for number in numbers
        ),
        (partial(draw_error_card, label=words["error_card"]), ERROR),
    ]


def _targets(dealer: Dealer) -> list[int]:
    """No dealer picks from a pile, so a topic leaves out the numbers that few grids can make."""
    if dealer.level:
        return list(range(1, LEVELS[dealer.level].top_target + 1))
    seen = Counter[int]()
    for _ in range(_GRIDS_TRIED):
        dealer.lay()
        seen.update(members(dealer.dealable[0] | dealer.dealable[1]))
    return sorted(dealer.unit * number for number in seen if seen[number] >= _GRIDS_TRIED / 4)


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
