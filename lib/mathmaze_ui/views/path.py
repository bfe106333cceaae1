"""What lies in the gutters: a path's signs, and the arrows that lead out of the maze."""

from __future__ import annotations

import displayio

from mathmaze_core.maze.path import DIRECTION, MINUS, cells_of

from ..colours import PURPLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..atlas import Sheet
    from ..layout import Layout

# A walk round the whole grid would fill the heap with signs, so its first pluses go.
_PLUSES_KEPT = 9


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
        self._marks: dict[int, displayio.TileGrid] = {}  # by step
        self.steps = b""

    def show(self, path: bytes) -> None:
        old, group, marks = self.steps, self.group, self._marks
        while not path.startswith(old):
            old = old[:-1]
            if len(old) in marks:
                group.remove(marks.pop(len(old)))
        cells = cells_of(path)
        for place in range(len(old), len(path)):
            way, sign = path[place] & DIRECTION, path[place] // MINUS
            marks[place] = in_gutter(self._layout, self._sheet, cells[place], way, sign, PURPLE)
            group.append(marks[place])
            far = place - _PLUSES_KEPT
            if far in marks and not path[far] & MINUS:
                group.remove(marks.pop(far))
        self.steps = path
