"""Practice: the level follows the child, and a missed kind of target comes back."""

from __future__ import annotations

from ..maze.levels import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.dealer import Dealer

_CLEAN_ROUNDS_TO_RISE = 3
_MISSED_ROUNDS_TO_FALL = 2


class Coach:
    def __init__(self, level: int) -> None:
        self.first_level = level  # the setting that this progress grew from
        self.level = level
        self.top = len(LEVELS)
        self.streak = 0  # clean rounds in a row; below zero, missed ones
        self.missed: tuple[int, int] | None = None  # (target, card)

    def keep_to(self, top: int) -> None:
        self.top, self.level = top, min(self.level, top)

    def learn(self, dealer: Dealer, clean: bool) -> None:
        """A clean round was won at the first try, with no card of the path given away."""
        if clean:
            self.streak = max(self.streak, 0) + 1
            self.missed = None
        else:
            self.streak = min(self.streak, 0) - 1
            self.missed = (dealer.target, dealer.card)
        change = (self.streak == _CLEAN_ROUNDS_TO_RISE) - (self.streak == -_MISSED_ROUNDS_TO_FALL)
        if change:
            self.streak = 0
            self.level = max(1, min(self.level + change, self.top))

    def deal(self, dealer: Dealer) -> None:
        if dealer.level != self.level:
            dealer.level = self.level
            dealer.lay()
        dealer.deal(self.missed)
