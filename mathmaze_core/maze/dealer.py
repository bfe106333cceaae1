"""Lays grids and deals target cards. What a game code deals may never change."""

from __future__ import annotations

from .dice import Dice
from .grid import CELLS, side_of
from .levels import GREEN, LEVELS, RED, cards_in_play
from .sets import members

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .grid import Grid
    from .ways import Limits


class Dealer:
    """The card game's. The other topics' dealers are made from it, and their level is 0."""

    signs = 2  # how many the button goes through
    unit = 1  # every number is a multiple of this
    roams = False  # whether the target needs a path that goes on along the edge

    def __init__(self, code: int, level: int, version: str, reshuffle: int) -> None:
        self.dice = Dice(code)
        self.level = level
        self.version = version
        self.reshuffle = reshuffle
        self.grid: Grid = b""
        self.rounds_on_grid = 0
        self.dealt = 0  # the set of numbers dealt on this grid
        self.lead = 0  # green cards dealt, less red ones
        self.target = 0
        self.card = 0
        self.dealable = (0, 0)  # the sets of numbers for a red card, second, and for any other

    def deal(self, wish: tuple[int, int] | None = None) -> None:
        """Deals the next target; with a wish for (target, card), the nearest one to that."""
        free = self.version == "free"
        due = self.reshuffle and self.rounds_on_grid >= self.reshuffle
        if due or not self.grid or not (free or self._numbers_left()):
            self.lay()
        self.rounds_on_grid += 1
        if free:
            return
        card = wish[1] if wish and self._left(wish[1]) else self._choose_card()
        numbers = members(self._left(card))
        if wish:
            self.target = min([(abs(number - wish[0]), number) for number in numbers])[1]
        else:
            self.target = numbers[self.dice.below(len(numbers))]
        self.card = card
        self.dealt |= 1 << self.target
        self.lead += (card == GREEN) - (card == RED) if len(self.cards()) > 1 else 0

    def lay(self) -> None:
        """Shuffles a new grid that has enough dealable numbers."""
        self.dealt = self.rounds_on_grid = 0
        while True:
            self.take_up(self._shuffled())
            # Five dealable numbers, or three on a 3 x 3 grid.
            if len(members(self._numbers_left())) >= side_of(self.grid):
                return

    def deck(self) -> bytearray:
        return LEVELS[self.level].deck()

    def _shuffled(self) -> bytes:
        deck = self.deck()
        self.dice.shuffle(deck)
        return bytes(deck[:CELLS])

    def take_up(self, grid: Grid) -> None:
        from .solver import dealable  # only for a moment, on a device

        self.grid = grid
        self.dealable = dealable(grid, LEVELS[self.level], self.cards())

    def solution(self) -> bytes:
        """Raises ValueError if no fair path wins the card."""
        from .solution import solution

        return solution(self.grid, LEVELS[self.level], self.target, self.card)

    def limits(self) -> Limits:
        level = LEVELS[self.level]
        return level.top_total, level.most_steps, 2, False

    def cards(self) -> tuple[int, ...]:
        return cards_in_play(self.level, self.version)

    def _left(self, card: int) -> int:
        numbers = self.dealable[card == RED] if card in self.cards() else 0
        return numbers ^ (numbers & self.dealt)

    def _numbers_left(self) -> int:
        cards = self.cards()
        return self._left(cards[0]) | self._left(cards[-1])

    def _choose_card(self) -> int:
        cards = [card for card in self.cards() if self._left(card)]
        if len(cards) == 1:
            return cards[0]
        # A coin decides, until one colour is two ahead.
        if abs(self.lead) >= 2:
            return RED if self.lead > 0 else GREEN
        return cards[self.dice.below(2)]
