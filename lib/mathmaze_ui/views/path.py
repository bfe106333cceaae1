"""A path as a line across the cards, with its signs on it."""

from __future__ import annotations

import displayio

from mathmaze_core.maze.path import DIRECTION, MINUS, cells_of

from .. import marks
from .shapes import block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..atlas import Sheet
    from ..layout import Layout


class PathView:
    """`lines` lies under the digits, and `signs` over them."""

    def __init__(self, layout: Layout, badges: Sheet) -> None:
        self._layout = layout
        self._badges = badges
        self.lines = displayio.Group()
        self.signs = displayio.Group()
        self.steps = b""

    def show(self, path: bytes, colour: int, signed: bool = True) -> None:
        """Steps that are shown already stay, in the colour that they have."""
        old = self.steps
        kept = 0
        while kept < min(len(old), len(path)) and old[kept] & DIRECTION == path[kept] & DIRECTION:
            kept += 1
        while len(self.lines) > kept:
            self.lines.pop()
        kept_signs = kept if signed else 0
        if kept_signs and old[kept - 1] != path[kept - 1]:
            kept_signs -= 1
        while len(self.signs) > kept_signs:
            self.signs.pop()
        cells = cells_of(path)
        for step in range(kept, len(path)):
            self._draw_line(cells[step], cells[step + 1], colour)
        for step in range(len(self.signs), len(path) if signed else 0):
            self._draw_sign(cells[step], cells[step + 1], path[step], colour)
        self.steps = path

    def _draw_line(self, start: int, end: int, colour: int) -> None:
        layout = self._layout
        x, y = layout.centre_of(min(start, end))
        half = layout.pitch // 6
        across = abs(start - end) == 1
        width, height = (layout.pitch, 0) if across else (0, layout.pitch)
        self.lines.append(block(colour, x - half, y - half, width + 2 * half, height + 2 * half))

    def _draw_sign(self, start: int, end: int, step: int, colour: int) -> None:
        x1, y1 = self._layout.centre_of(start)
        x2, y2 = self._layout.centre_of(end)
        size = self._badges.width
        sign = marks.MINUS if step & MINUS else marks.PLUS
        x, y = (x1 + x2 - size) // 2, (y1 + y2 - size) // 2
        self.signs.append(self._badges.sprite(colour, x, y, sign))
