"""What lies in the gutters: a path's signs, and the arrows that lead out of the maze."""

from __future__ import annotations

import displayio

from mathmaze_core.maze.path import DIRECTION, MINUS, cells_of

from .. import marks
from ..colours import PURPLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..atlas import Sheet
    from ..layout import Layout


def in_gutter(
    layout: Layout, sheet: Sheet, cell: int, way: int, tile: int, colour: int
) -> displayio.TileGrid:
    x, y = layout.beside(cell, way)
    return sheet.sprite(colour, x - sheet.width // 2, y - sheet.height // 2, tile)


class Signs:
    def __init__(self, layout: Layout, sheet: Sheet) -> None:
        self._layout = layout
        self._sheet = sheet
        self.group = displayio.Group()
        self.steps = b""

    def show(self, path: bytes) -> None:
        old, group = self.steps, self.group
        while not path.startswith(old):
            old = old[:-1]
            group.pop()
        cells = cells_of(path)
        for place in range(len(old), len(path)):
            way, sign = path[place] & DIRECTION, marks.MINUS if path[place] & MINUS else marks.PLUS
            group.append(in_gutter(self._layout, self._sheet, cells[place], way, sign, PURPLE))
        self.steps = path
