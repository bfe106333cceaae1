"""The journey's map."""

from __future__ import annotations

from .keys import DOWN, P1, UP
from .touch import Swipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .touch import Keys

_A_WORLD = 10


class OnMap(Swipe):
    """A tap on a stone walks there, and one on the figure's own stone plays it.

    The road's two ends, or a swipe, lead to the worlds before and after.
    """

    def tap(self, x: float, y: float) -> Keys:
        screen, road, here = self.screen, self.screen._road, self.app.scene.stage
        first = self._first_stage()
        distances = {stage: screen._place_of(stage) for stage in range(first, first + _A_WORLD)}
        stride = distances[first + 1] - distances[first]
        distances[first - 1] = distances[first] - stride
        distances[first + _A_WORLD] = distances[first + _A_WORLD - 1] + stride
        away, stage = min(
            (max(abs(road.x_at(at) - x), abs(road.y_at(at) + road.width / 2 - y)), stage)
            for stage, at in distances.items()
        )
        if away > stride * 0.7:
            return ()
        return (P1,) if stage == here else self._walk_to(stage)

    def swipe(self, by: int) -> Keys:
        return self._walk_to(self._first_stage() + (_A_WORLD if by > 0 else -1))

    def _first_stage(self) -> int:
        stage: int = self.app.scene.stage
        return stage - (stage - 1) % _A_WORLD

    def _walk_to(self, goal: int) -> Keys:
        """Closed stages are passed over, so the goal is the last open one up to there."""
        screen, scene = self.screen, self.app.scene
        by = 1 if goal > scene.stage else -1
        leaves = not 0 <= goal - self._first_stage() < _A_WORLD
        for _ in range(_A_WORLD):
            stage = screen.progress.next_open(scene.stage, by, screen.level)
            if not stage or ((stage - goal) * by > 0 and not leaves):
                return
            yield UP if by > 0 else DOWN
