"""Deals a topic whose row lists its cards, signs and limits."""

from __future__ import annotations

from ..dealer import Dealer
from ..grid import CELLS
from ..levels import GREEN, cards_in_play
from ..path import lacking
from ..ways import paths_to
from .reaching import reached

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grid import Grid
    from ..ways import Limits

# With no target, a route wins only once, and a 3 x 3 grid has few.
_MOST_ROUNDS = 40


class ListedDealer(Dealer):
    def __init__(self, code: int, row: tuple[int, ...], version: str, reshuffle: int) -> None:
        lowest, highest, copies, self.signs, top, steps, card = row
        self._deck = bytes(range(lowest, highest + 1)) * copies
        self._small = len(self._deck) < CELLS
        super().__init__(code, 0, version, reshuffle or _MOST_ROUNDS * self._small)
        self._limits: Limits = (top, steps, self.signs, True)
        self._in_play = (card,) if version == "full" else cards_in_play(1, version)

    def deck(self) -> bytearray:
        return bytearray(self._deck)

    def _shuffled(self) -> bytes:
        cards, rim = super()._shuffled(), b"\0\0"
        if self._small:
            return rim * 3 + cards[:3] + rim + cards[3:6] + rim + cards[6:] + rim * 3
        return cards

    def take_up(self, grid: Grid) -> None:
        self.grid = grid
        self.dealable = (reached(grid, self._limits, self._in_play[0]), 0)

    def solution(self) -> bytes:
        for path in paths_to(self.grid, self._limits, self.target):
            wanted = lacking(path, self.card)
            if wanted == 0 or (wanted < 0 and self.card != GREEN):
                return path
        raise ValueError("no fair path wins this card")

    def limits(self) -> Limits:
        return self._limits

    def cards(self) -> tuple[int, ...]:
        return self._in_play
