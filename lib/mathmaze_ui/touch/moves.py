"""The keys that do what a finger means, so that touch obeys every rule.

The game takes each key before the next is asked for, and each move stops once one is refused.
A *spot* is a card's column and row, counted from the centre card's.
"""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT, SIDE, UP, on_edge
from mathmaze_core.maze.path import DIRECTION, MINUS, total_of

from ..board import P1

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from mathmaze_core.play.game import Game

    Spot = tuple[int, int]
    Keys = Iterator[int]

_WAYS = {(0, -1): UP, (0, 1): DOWN, (-1, 0): LEFT, (1, 0): RIGHT}


def spot_of(cell: int) -> Spot:
    return cell % SIDE - 2, cell // SIDE - 2


def way_to(start: Spot, end: Spot) -> int | None:
    return _WAYS.get((end[0] - start[0], end[1] - start[1]))


class Moves:
    def __init__(self, game: Game) -> None:
        self._game = game

    def player(self) -> int | None:
        """Who answers; or, before a call, the only child whose finger it can be."""
        game, rules = self._game, self._game.rules
        player = game.answering
        if player is None:
            alone = rules.players == 1 or rules.robot is not None
            player = game.turn() if rules.in_turns else 0 if alone else None
        return None if player == rules.robot else player

    def spots(self) -> list[Spot]:
        if self._game.answering is None:
            return [(0, 0)]
        return [spot_of(cell) for cell in self._game.trace.cells]

    def is_out(self) -> bool:
        return self._game.answering is not None and self._game.trace.way_out is not None

    def button(self) -> Keys:
        player = self.player()
        if player is not None:
            yield P1 + player

    def call(self) -> Keys:
        if self._game.answering is None:
            yield from self.button()

    def step(self, spot: Spot) -> Keys:
        """To a neighbour of the path's end, which may be outside."""
        way = way_to(self.spots()[-1], spot)
        if way is not None:
            yield from self.call()
            if self._game.answering is not None:
                yield from self._come_in()
                yield way

    def back_to(self, steps: int) -> Keys:
        """Until the path has only so many. The tournament rule takes back no step onto the edge."""
        trace = self._game.trace
        if self._game.rules.strict and on_edge(trace.cells[-1]) and steps < len(trace.path):
            return
        yield from self._come_in()
        for length in range(len(self.spots()) - 1, steps, -1):
            if len(self._game.trace.path) == length:
                yield self._game.trace.path[-1] & DIRECTION ^ 1

    def tap(self, spot: Spot) -> Keys:
        """A card of the path takes it back to there. One beside the path is a change of mind."""
        spots = self.spots()
        if spot == spots[-1]:
            yield from self.call()
        elif spot in spots:
            yield from self.back_to(spots.index(spot))
        else:
            beside = [n for n, start in enumerate(spots) if way_to(start, spot) is not None]
            if beside:
                yield from self.back_to(beside[-1])
                yield from self.step(spot)

    def hand_in(self, way: int) -> Keys:
        """With no target, the total is still to be set after leaving."""
        if not self.is_out():
            yield way
            if self._game.rules.free:
                return
        if self.is_out():
            yield from self.button()

    def turn_sign(self, step: int) -> Keys:
        """A button turns only the last sign, so this goes back to the step and walks on again."""
        trace = self._game.trace
        path, way_out = trace.path, trace.way_out
        if self._game.rules.free and self._game.dealer.signs == 2:
            turned = path[:step] + bytes([path[step] ^ MINUS]) + path[step + 1 :]
            later = [total_of(trace.grid, turned[: n + 1]) for n in range(step, len(path))]
            if later[0] >= 0 > min(later):
                return  # the free version would drop a later minus to stay above zero
        yield from self.back_to(step + 1)
        if len(trace.path) == step + 1 and not self.is_out():
            yield from self.button()
        for each in path[len(trace.path) :]:
            yield each & DIRECTION
            # A sign that is no longer allowed goes round to plus.
            for _ in range(4):
                if trace.path[-1] != each:
                    yield from self.button()
                if trace.path[-1] == each & DIRECTION:
                    break
        if way_out is not None and not self.is_out():
            yield way_out

    def _come_in(self) -> Keys:
        trace = self._game.trace
        if self.is_out():
            yield LEFT if trace.counting() else (trace.way_out or 0) ^ 1
