"""The child's figure. It walks to its goal on the road, and there it bobs, waiting."""

from __future__ import annotations

from .pages import STANDING, STRIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .pictures import Pictures
    from .road import Road

_STRIDE_MS = 50
_BOB_MS = 450


class Figure:
    def __init__(self, road: Road, pictures: Pictures, at: int, goal: int) -> None:
        self._road = road
        self._poses = [pictures.load("walker", pose) for pose in range(STRIDE + 2)]
        self._frame = 0
        self.at = at
        self.goal = goal
        self.sprite = pictures.stand(self._poses[STANDING], road.x_at(at), road.y_at(at) + 1)

    def move(self) -> int:
        """One frame, which allocates nothing. Returns the ms until the next."""
        road = self._road
        sprite = self.sprite
        left = self.goal - self.at
        self._frame = (self._frame + 1) % 4
        # It hurries when it has far to go, so that it keeps up with a quick thumb.
        pace = max(road.width // 2, abs(left) // 6)
        self.at += max(-pace, min(pace, left))
        if left:
            sprite.flip_x = road.x_at(self.at) < sprite.x + sprite.tile_width // 2
        pose = self._poses[STANDING if self.at == self.goal else STRIDE + self._frame // 2]
        if sprite.bitmap is not pose:
            sprite.bitmap = pose
        sprite.x = road.x_at(self.at) - sprite.tile_width // 2
        sprite.y = road.y_at(self.at) + 1 - sprite.tile_height - self._frame % 2
        return _BOB_MS if self.at == self.goal else _STRIDE_MS
