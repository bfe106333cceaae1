"""The journey's map."""

from __future__ import annotations

from .keys import DOWN, P1, UP
from .touch import Swipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .touch import Keys


class OnMap(Swipe):
    """A tap on a stone walks there, and one on the figure's own stone plays it.

    The road's two ends, or a swipe, lead to the worlds before and after.
    """

    def tap(self, x: float, y: float) -> Keys:
        stones, here = self.screen.land.stones, self.app.scene.stage
        first, last = stones[min(stones)], stones[max(stones)]
        reach = self.layout.height / 7
        if x < first.x and y > first.y - reach:
            return self.swipe(-1)
        if x > last.x + last.tile_width + reach / 2 and self.layout.line < y < last.y + reach:
            return self.swipe(1)
        # From a stone's top, so that the figure who stands on it counts too.
        away, stage = min(
            (max(abs(stone.x + stone.tile_width / 2 - x), abs(stone.y - y)), stage)
            for stage, stone in stones.items()
        )
        if y < self.layout.line or (away < 1.2 * reach and stage == here):
            return (P1,)
        return self._walk_to(stage) if away < 1.2 * reach else ()

    def swipe(self, by: int) -> Keys:
        stones = self.screen.land.stones
        return self._walk_to(max(stones) + 1 if by > 0 else min(stones) - 1)

    def _walk_to(self, goal: int) -> Keys:
        """Closed stages are passed over, so the goal is the last open one up to there."""
        screen, scene = self.screen, self.app.scene
        by = 1 if goal > scene.stage else -1
        leaves = goal not in screen.land.stones
        for _ in range(len(screen.land.stones)):
            stage = screen.progress.next_open(scene.stage, by, screen.level)
            if not stage or ((stage - goal) * by > 0 and not leaves):
                return
            yield UP if by > 0 else DOWN
