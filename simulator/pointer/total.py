"""In the free version, the child sets the path's total on the target card."""

from __future__ import annotations

from .keys import DOWN, HELD, UP
from .touch import Touch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .touch import Keys


def is_on_total(screen: Any, x: float, y: float) -> bool:
    if screen.phase != "trace" or not screen.game.trace.counting():
        return False
    layout = screen.table.layout
    return bool(x >= layout.width - layout.target_width and y < layout.target_height)


class OnTotal(Touch):
    """Its upper triangle, and all above, counts up. A finger that stays counts on."""

    def down(self, x: float, y: float) -> Keys:
        triangles = self.screen.table.target._face[-1]
        return ((UP if y < triangles.y + triangles.tile_height / 2 else DOWN) + HELD,)

    def up(self, x: float, y: float) -> Keys:
        return ()
