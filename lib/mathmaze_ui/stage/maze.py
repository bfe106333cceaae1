"""The table of one puzzle. What the path needs is listed beside the grid, and ticked off."""

from __future__ import annotations

from mathmaze_core.maze.path import cells_of

from ..colours import GOLD, GREEN, RED, WHITE
from ..journey.pages import FOOTPRINT, MET
from ..views.shapes import picture, reveal
from ..views.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from mathmaze_core.journey.puzzle import Puzzle

    from ..atlas import Sheet

ORANGE = 1
NEED_COLOURS = (GOLD, ORANGE, WHITE)


class Maze(Table):
    puzzle: Puzzle
    needs: list[tuple[int, TileGrid]]  # the key, the door and each step, with their pictures
    tokens: Sheet  # those pictures, and a star
    free: tuple[int, int, int, int]  # the box on the right that those leave

    def _draw_path(self, path: bytes | None, head: int) -> None:
        """A need turns into a tick while the path meets it. Too many steps turn them all red."""
        super()._draw_path(path, head)
        if not self.needs:
            return
        puzzle, cells = self.puzzle, cells_of(path or b"")
        steps = left = len(cells) - 1
        for kind, sprite in self.needs:
            if kind == FOOTPRINT and steps > puzzle.steps:
                picture(sprite, kind, RED)
            elif (puzzle.key in cells, puzzle.door == cells[-1], left > 0)[kind]:
                picture(sprite, MET, GREEN)
            else:
                picture(sprite, kind, NEED_COLOURS[kind])
            left -= kind == FOOTPRINT
            reveal(sprite, True)
