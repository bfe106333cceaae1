"""A code's rounds at the teacher's pace. Nobody wins one, so each can be tried again and again."""

from __future__ import annotations

from binascii import crc32

from ..maze.dealer import Dealer  # noqa: F401 (a new one is made under a loan, and must outlive it)
from ..maze.topics import SUMS
from .game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Rules

LAST_ROUND = 999


def _dealt_by(rules: Rules) -> bytes:
    kind = rules.level if rules.topic == SUMS else f"{rules.topic} {crc32(rules.puzzles)}"
    return f"{kind} {rules.version} {rules.reshuffle}".encode()


def place_in(saved: bytes, rules: Rules, asked: int | None) -> list[int]:
    """The code and round where the teacher left off; or nothing, if she asks for another game."""
    code, number, began = [int.from_bytes(saved[at : at + 3], "little") for at in (0, 3, 6)]
    same = saved[9:] == _dealt_by(rules) and asked in (None, code, began)
    return [code, max(1, min(number, LAST_ROUND))] if same else []


class Showing(Game):
    uncovered = 0  # the way that shows, from 1
    _ways: list[bytes] | None = None

    def turn_to(self, number: int) -> None:
        if number < self.round:
            # A deal follows from all before it.
            self.dealer = self._new_dealer()
            self.round = 0
        while self.round < number:
            self.next_round()
        self.uncovered, self._ways = 0, None

    def place(self, asked: int | None) -> bytes:
        """The projector's section of the save. After PLAY AGAIN, `asked` is an earlier code."""
        numbers = (self.code, self.round, self.code if asked is None else asked)
        return b"".join([n.to_bytes(3, "little") for n in numbers]) + _dealt_by(self.rules)

    def ways(self) -> list[bytes]:
        """With no target, they are the shortest ways out, for the class to total."""
        if self._ways is None:
            from ..maze.ways import ways

            dealer = self.dealer
            if self.rules.free:
                self._ways = self.fresh_routes(4)
            else:
                self._ways = ways(dealer.grid, dealer.limits(), dealer.target, dealer.card)
        return self._ways

    def uncover(self, change: int) -> None:
        """After the last way, all are covered again."""
        self.uncovered = (self.uncovered + change) % (len(self.ways()) + 1)

    def way(self) -> bytes:
        return self.ways()[self.uncovered - 1] if self.uncovered else b""

    def hand_in(self) -> str | None:
        fault = super().hand_in()
        self.scores[0], self.decided, self.spent_routes = 0, False, []
        return fault
