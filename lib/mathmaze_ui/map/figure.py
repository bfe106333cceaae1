"""The child's figure, which walks along the road to its goal."""

from __future__ import annotations

from .pages import STANDING, STRIDE, STRIDE_LEFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .land import Land
    from .road import Road


class Figure:
    def __init__(self, road: Road, land: Land, size: int, at: int, goal: int) -> None:
        self._road = road
        self._land = land
        self._size = size
        self._frame = 0
        self.at = at
        self.goal = goal
        self._stand(STANDING)

    def move(self, at_once: bool) -> None:
        left = self.goal - self.at
        self._frame += 1
        # It hurries when it has far to go, so that it keeps up with a quick thumb.
        pace = max(self._road.width // 2, abs(left) // (1 if at_once else 6))
        self.at += max(-pace, min(pace, left))
        leftwards = (left < 0) != (self._road.lap_at(self.at) & 1)
        stride = (STRIDE_LEFT if leftwards else STRIDE) + self._frame // 2 % 2
        self._stand(STANDING if self.at == self.goal else stride)

    def _stand(self, pose: int) -> None:
        land, size = self._land, self._size
        x, y = self._road.point(self.at)
        x, y, old = x - size // 2, y + 1 - size, land.walker[0]
        land.walker = ((x, y, size, size), "worlds.walker", pose)
        if old[2]:
            # One box for where it was and where it is, so that it never flickers.
            across, down = abs(x - old[0]) + 1 & ~1, abs(y - old[1])
            land.stale.append((min(x, old[0]), min(y, old[1]), size + across, size + down))
