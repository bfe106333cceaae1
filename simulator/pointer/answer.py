"""The keys that change the path on the table. Each stops as soon as the game refuses a key."""

from __future__ import annotations

from .cards import spot_of, way_to
from .keys import LEFT, P1

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .cards import Spot
    from .touch import Keys

_DIRECTION = 3
_MINUS = 4


class Answer:
    def __init__(self, game: Any) -> None:
        self._game = game

    def spots(self) -> list[Spot]:
        if self._game.answering is None:
            return [(0, 0)]
        return [spot_of(cell) for cell in self._game.trace.cells]

    def is_out(self) -> bool:
        return self._game.answering is not None and self._game.trace.way_out is not None

    def is_counting(self) -> bool:
        return self.is_out() and bool(self._game.trace.counting())

    def button(self) -> Keys:
        """The answerer's; or, before a call, that of the only child who could be touching."""
        game, rules = self._game, self._game.rules
        player = game.answering
        if player is None:
            alone = rules.players == 1 or rules.robot is not None
            player = game.turn() if rules.in_turns else 0 if alone else None
        return () if player is None or player == rules.robot else (P1 + player,)

    def call(self) -> Keys:
        return self.button() if self._game.answering is None else ()

    def come_in(self) -> Keys:
        if self.is_out():
            yield LEFT if self.is_counting() else self._game.trace.way_out ^ 1

    def step(self, spot: Spot) -> Keys:
        """To a neighbour of the path's end, which may be outside."""
        way = way_to(self.spots()[-1], spot)
        if way is not None:
            yield from self.call()
            if self._game.answering is not None:
                yield from self.come_in()
                yield way

    def back_to(self, steps: int) -> Keys:
        """Until the path has only so many."""
        yield from self.come_in()
        for length in range(len(self.spots()) - 1, steps, -1):
            if len(self._game.trace.path) == length:
                yield self._game.trace.path[-1] & _DIRECTION ^ 1

    def turn_sign(self, step: int) -> Keys:
        """A button turns only the last sign, so this goes back to the step and walks on again."""
        trace = self._game.trace
        path, way_out = trace.path, trace.way_out
        if self._game.rules.free and self._would_dip(step):
            return
        yield from self.back_to(step + 1)
        if len(trace.path) == step + 1 and not self.is_out():
            yield from self.button()
        for later in path[len(trace.path) :]:
            yield later & _DIRECTION
            if later & _MINUS:
                yield from self.button()
        if way_out is not None and not self.is_out():
            yield way_out

    def _would_dip(self, turned: int) -> bool:
        """The free version allows no total below zero, and would drop a later minus instead."""
        trace = self._game.trace
        total = trace.grid[trace.cells[0]]
        for step, cell in enumerate(trace.cells[1:]):
            minus = bool(trace.path[step] & _MINUS) != (step == turned)
            total += -trace.grid[cell] if minus else trace.grid[cell]
            if total < 0:
                return step != turned  # that one the game refuses itself, with a bump
        return False
