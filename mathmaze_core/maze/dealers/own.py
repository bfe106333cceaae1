"""Deals a teacher's own puzzles in her order, and then again."""

from __future__ import annotations

from ..dealer import Dealer
from ..grid import side_of
from ..own_set import own_limits, puzzle_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grid import Grid
    from ..ways import Limits


class OwnDealer(Dealer):
    """`dealt` is the number of the puzzle that is up, from 1."""

    def __init__(self, puzzles: bytes) -> None:
        super().__init__(0, 0, "full", 0)
        self._puzzles = puzzles
        self.signs = puzzles[1]

    def deal(self, wish: tuple[int, int] | None = None) -> None:
        self.grid, self.target, self.card, self._path = puzzle_at(
            self._puzzles, self.dealt % self._puzzles[2]
        )
        self.dealt = self.dealt % self._puzzles[2] + 1
        self.rounds_on_grid = 1
        self.roams = side_of(self.grid) == 3 and len(self._path) > 1

    def take_up(self, grid: Grid) -> None:
        """Raises ValueError if she has changed that puzzle since it was dealt."""
        before = (grid, self.target, self.card)
        self.dealt -= 1
        self.deal()
        if before != (self.grid, self.target, self.card):
            raise ValueError("another set of puzzles")

    def solution(self) -> bytes:
        return self._path

    def limits(self) -> Limits:
        return own_limits(self.grid, self.signs)

    def cards(self) -> tuple[int, ...]:
        return (self.card,)
