"""Deals what a level of the card game deals, with every number times ten."""

from __future__ import annotations

from ..dealer import Dealer
from ..levels import LEVELS, cards_in_play
from ..solution import solution
from ..solver import dealable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grid import Grid
    from ..ways import Limits


class TenfoldDealer(Dealer):
    """Its sets of numbers count in tens."""

    unit = 10

    def __init__(self, code: int, like: int, version: str, reshuffle: int) -> None:
        super().__init__(code, 0, version, reshuffle)
        self._like = LEVELS[like]
        self._in_play = cards_in_play(like, version)

    def deal(self, wish: tuple[int, int] | None = None) -> None:
        super().deal()
        self.target *= 10

    def deck(self) -> bytearray:
        return bytearray([10 * number for number in self._like.deck()])

    def take_up(self, grid: Grid) -> None:
        self.grid, self._tens = grid, bytes([number // 10 for number in grid])
        self.dealable = dealable(self._tens, self._like, self._in_play)

    def solution(self) -> bytes:
        return solution(self._tens, self._like, self.target // 10, self.card)

    def limits(self) -> Limits:
        return 10 * self._like.top_total, self._like.most_steps, 2, False

    def cards(self) -> tuple[int, ...]:
        return self._in_play
