"""Arrows in the wall beside an edge card. The one that was taken turns green."""

from __future__ import annotations

import displayio

from mathmaze_core.maze.grid import DOWN, LEFT, OFF_GRID, RIGHT, UP, neighbour

from .. import marks
from ..colours import GOLD, GREEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..atlas import Sheet
    from ..layout import Layout


class WaysOut:
    def __init__(self, layout: Layout, badges: Sheet) -> None:
        self._layout = layout
        self._badges = badges
        self.group = displayio.Group()

    def hide(self) -> None:
        while len(self.group):
            self.group.pop()

    def show(self, cell: int, taken: int | None) -> None:
        self.hide()
        layout, size = self._layout, self._badges.width
        reach = layout.card // 2 + layout.margin - size // 3
        for way in range(4):
            if neighbour(cell, way) == OFF_GRID and taken in (None, way):
                x, y = layout.centre_of(cell)
                x += reach * ((way == RIGHT) - (way == LEFT)) - size // 2
                y += reach * ((way == DOWN) - (way == UP)) - size // 2
                x, y = max(0, x), min(y, layout.height - size)
                colour = GOLD if taken is None else GREEN
                self.group.append(self._badges.sprite(colour, x, y, marks.WAY_OUT + way))
