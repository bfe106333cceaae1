"""The title's choices: "alone" and "together" in large, above a row of the others."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, UP

from ..views.chooser import Chooser
from ..views.tiles import draw_tile, tile_height, tile_pair

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas

COMPANY = ("alone", "with_friends")


class WaysIn(Chooser):
    """Its last two names are the large ones."""

    def lay_out(self, canvas: Canvas, top: int | None = None, count: int = 0) -> None:
        super().lay_out(canvas, top, len(self.names) - len(COMPANY))
        spare = max(0, canvas.height - 240) // 8
        height = tile_height(canvas) + spare
        self.top -= height + 2 * canvas.gap + spare
        self._boxes += tile_pair(canvas, self.top, height)

    def move(self, direction: int) -> None:
        row = len(self.names) - len(COMPANY)
        if direction not in (UP, DOWN):
            super().move(direction)
        elif self.place < row:
            self.place = row + (2 * self.place >= row)
        else:
            self.place = (self.place - row) * (row - 1)

    def draw_choice(self, canvas: Canvas, name: str, box: Box, chosen: bool) -> None:
        if name in COMPANY:
            draw_tile(canvas, name, self._texts.get(name), box, chosen)
        else:
            super().draw_choice(canvas, name, box, chosen)

    def draw_caption(self, canvas: Canvas, name: str) -> None:
        super().draw_caption(canvas, "" if name in COMPANY else name)
