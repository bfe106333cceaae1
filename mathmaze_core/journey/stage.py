"""A stage as a game of three rounds, and the Referee that runs it with no clock at all."""

from __future__ import annotations

from ..maze.grid import neighbour
from ..maze.levels import ANY
from ..play.actions import HINTED, KEEP, NEW_PHASE, PRESS, REFUSED, SKIP
from ..play.game import LAST_HINT, Game
from ..play.referee import Referee
from ..play.rules import Rules
from ..play.trace import Trace
from ..ticks import NEVER
from .progress import PUZZLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .puzzle import Puzzle

_MISSES_TO_OFFER = 2


class PuzzleTrace(Trace):
    """Rocks stop it."""

    bumped = 0  # the rock that the last step ran into

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.grid)
        self._rocks = puzzle.rocks

    def steer(self, direction: int) -> int:
        cell = neighbour(self.cells[-1], direction)
        self.bumped = cell if self.way_out is None and cell in self._rocks else 0
        return REFUSED if self.bumped else super().steer(direction)


class Stage(Game):
    trace: PuzzleTrace  # once the child has called

    def __init__(self, number: int, puzzles: list[Puzzle]) -> None:
        """Its number stands in for a game code."""
        self.puzzles = puzzles
        super().__init__(number, Rules("journey", 1, "full", PUZZLES, [0], 0, 0, 1))
        self.stars: list[bool] = []  # for each puzzle that is solved

    def _new_dealer(self) -> Any:
        """A puzzle has all that is asked of a dealer: a grid, a target and a card."""
        return self.puzzles[0]

    def next_round(self) -> None:
        self.round = len(self.stars) + 1
        self.puzzle = self.dealer = self.puzzles[self.round - 1]  # type: ignore[assignment]
        self._open_round()

    def standing(self) -> int:
        """A byte for the bookmark, or 0 where there is nothing to go on with.

        From the top: two bits of misses, three of hints, and a 1 with a bit for each star below it.
        """
        standing = 1
        for star in self.stars:
            standing = standing << 1 | star
        if not self.decided:
            standing |= self.hints << 3 | min(self.misses, _MISSES_TO_OFFER) << 6
        return standing if standing > 1 and len(self.stars) < PUZZLES else 0

    def take_up(self, standing: int) -> None:
        stars = standing & 7
        while stars > 1:
            self.stars.insert(0, stars & 1 > 0)
            stars >>= 1
        self.scores[0] = len(self.stars)
        self.next_round()
        self.hints = min(standing >> 3 & 7, LAST_HINT)
        self.misses = standing >> 6

    def call(self, player: int) -> bool:
        called = super().call(player)
        self.trace = PuzzleTrace(self.puzzle)
        return called

    def judge(self) -> str | None:
        reason = self.puzzle.fault(self.trace.path)
        if reason is None:
            self.stars.append(not (self.misses or self.hints))
        return reason

    def solution(self) -> bytes:
        return self.puzzle.solution

    def offers_hint(self) -> bool:
        return self.misses >= _MISSES_TO_OFFER and self.has_hint()

    def take_hint(self) -> bool:
        """A hint that would tell nothing new is passed over."""
        given = super().take_hint()
        if self.hints == 1 and self.puzzle.steps:
            self.hints = 2
        if self.hints == 2 and len(self.puzzle.solution) == 1:
            self.hints = LAST_HINT
        return given

    def skip(self) -> None:
        """Seeing the answer is the last hint. The child still has to walk it."""
        self.answering = None
        self.hints = LAST_HINT


class Guide(Referee):
    game: Stage

    def act(self, player: int, action: int, now: int) -> int:
        """Once a hint is offered, the D-pad takes it."""
        if self.phase == "search" and action < PRESS and self.game.offers_hint():
            self.game.take_hint()
            return NEW_PHASE | HINTED | KEEP
        shown = self.phase == "pause" and action == SKIP
        happened = super().act(player, action, now) | HINTED * shown
        return happened | KEEP if happened & HINTED else happened

    def _trace(self, action: int, now: int) -> int:
        """Until minus is taught there is no sign to turn, so the button hands the path in."""
        if action == PRESS and self.game.puzzle.card == ANY and self.game.trace.path:
            return self._hand_in(now)
        return super()._trace(action, now)

    def enter(self, phase: str, now: int) -> int:
        if phase == "countdown":
            self.game.next_round()
            phase = "search"
        return super().enter(phase, now)

    def _light(self, age: int) -> None:
        """A child may think for as long as they like, and still earn the star."""
        self._due = NEVER
