"""A stage as a game of three rounds, and the Referee that runs it with no clock at all."""

from __future__ import annotations

from ..maze.grid import OFF_GRID, neighbour
from ..play.actions import HINTED, NEW_PHASE, PRESS, REFUSED, SKIP, STEPPED
from ..play.game import LAST_HINT, Game
from ..play.referee import Referee
from ..play.rules import Rules
from ..play.trace import Trace
from ..ticks import NEVER
from .progress import PUZZLES, STAGES_A_WORLD
from .puzzle import LESSON, puzzle_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .puzzle import Puzzle

_MISSES_TO_OFFER = 2


class PuzzleTrace(Trace):
    """Rocks stop it, and the rim of a 3 x 3 grid is outside the maze."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.grid)
        self._rocks = puzzle.rocks

    def steer(self, direction: int) -> int:
        cell = neighbour(self.cells[-1], direction)
        if self.way_out is None and cell != OFF_GRID:
            if cell in self._rocks:
                return REFUSED
            if not self.grid[cell]:
                self.way_out = direction
                return STEPPED
        return super().steer(direction)


class Stage(Game):
    def __init__(self, number: int, data: bytes) -> None:
        """`data` is its part of the file of puzzles. Its number stands in for a game code."""
        self.world = (number - 1) // STAGES_A_WORLD + 1
        self._data = data
        super().__init__(number, Rules("journey", 1, "full", PUZZLES, [0], 0, 0, 1))
        self.stars: list[bool] = []  # for each puzzle that is solved

    def _new_dealer(self) -> Any:
        """A puzzle has all that is asked of a dealer: a grid, a target and a card."""
        return puzzle_of(self._data, LESSON)

    def has_lesson(self) -> bool:
        return puzzle_of(self._data, LESSON).target > 0

    def next_round(self) -> None:
        self.open_puzzle(self.round + 1)

    def open_puzzle(self, number: int) -> None:
        self.round = number
        self.puzzle = self.dealer = puzzle_of(self._data, number)  # type: ignore[assignment]
        self._open_round()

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
            return NEW_PHASE | HINTED
        shown = self.phase == "pause" and action == SKIP
        return super().act(player, action, now) | HINTED * shown

    def enter(self, phase: str, now: int) -> int:
        if phase == "countdown":
            self.game.next_round()
            phase = "search"
        return super().enter(phase, now)

    def _light(self, age: int) -> None:
        """A child may think for as long as they like, and still earn the star."""
        self._due = NEVER
