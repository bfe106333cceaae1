"""The table of a stage: the twists on its cards, and the panel beside them."""

from __future__ import annotations

from mathmaze_core.maze.grid import CELLS, CENTRE, neighbour

from .. import marks
from ..colours import BLACK, GOLD, GREY, LOOKS, PALE
from ..views.table import Table
from .panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from mathmaze_core.journey.stage import Stage
    from mathmaze_core.play.trace import Trace

    from ..canvas.canvas import Canvas
    from ..scene import Scene

ORANGE = 1  # the look of the key's card and the door's
_BROWN = 0x905828


class PuzzleTable(Table):
    def __init__(self, scene: Scene, stage: Stage, pupil: int) -> None:
        small = not stage.puzzle.grid[0]
        # Only a wide screen has room to spare on the grid's left.
        sides = ((0,) if scene.canvas.width > 240 else (), (0,))
        aids = small or bool(scene.settings.get("aids"))
        super().__init__(scene.shared.board, scene.texts, sides, 3 if small else 5, aids)
        self._stage = stage
        page, self._paper, self.wall = map(int, scene.settings.word("scenery").split())
        self.bar.gentle = True
        self.panel = Panel(stage, page, pupil)
        self.lay_puzzle()

    def _place_parts(self, canvas: Canvas) -> None:
        from .panel_layout import lay_out_panel

        lay_out_panel(self, self.panel, canvas)

    def lay_puzzle(self) -> None:
        puzzle, grid = self._stage.puzzle, self.grid
        self.panel.cheering, self.panel.blinking = False, -1
        self.panel.stars = self._stage.stars[:]
        if grid.numbers != puzzle.grid:
            grid.lay(puzzle.grid)
        self.flips, self.door = puzzle.card > 0, puzzle.door or None
        grid.faces = dict.fromkeys(puzzle.rocks, self._draw_rock)
        for cell, face in ((puzzle.key, self._draw_key), (puzzle.door, self._draw_door)):
            if cell:
                grid.faces[cell] = face
        for cell in range(CELLS):
            paper = PALE[ORANGE] if cell in grid.faces else self._paper
            grid.colour(cell, BLACK if cell in puzzle.rocks else paper)

    def hint(self, path: bytes, signed: bool) -> None:
        solution = self._stage.solution()
        if self._stage.hints and len(solution) == 1:
            # With only one step to take, a hint rules out the two cards across its way.
            for way in (2, 3):
                self.grid.colour(neighbour(CENTRE, solution[0] & 3 ^ way), GREY)
        super().hint(path, signed)

    def show_trace(self, trace: Trace, look: int, with_total: bool) -> None:
        super().show_trace(trace, look, with_total)
        if trace.path and not self.flips:
            self.bar.cue((marks.BUTTON, marks.TICK), LOOKS[look])

    def parts(self) -> list[Callable[[Canvas], None]]:
        return super().parts() + [self._draw_panel]

    def _draw_panel(self, canvas: Canvas) -> None:
        self.panel.draw(canvas, self.path or b"")

    def _draw_rock(self, canvas: Canvas, cell: int, x: int, y: int) -> None:
        grid, size = self.grid, canvas.size_of("worlds.rock")[0]
        x, y = x + (grid.pitch_x - size) // 2, y + (grid.pitch_y - size) // 2
        canvas.picture("worlds.rock", 0, x, y)

    def _draw_key(self, canvas: Canvas, cell: int, x: int, y: int) -> None:
        """On a tab, which is narrower where the card has dots too."""
        grid, rim = self.grid, canvas.gap - 1
        width, height = canvas.size_of("worlds.key")
        tab = width + rim + (not grid.dotted) * (canvas.gap + 1) - (not canvas.large)
        canvas.box(x, y + rim, tab, grid.pitch_y - 2 * rim, _BROWN)
        left = x + tab - width - (not grid.dotted)
        canvas.picture("worlds.key", 0, left, y + (grid.pitch_y - height) // 2, GOLD)
        grid.draw_number(canvas, cell, x, y, tab - grid.sign // 2 - 1)

    def _draw_door(self, canvas: Canvas, cell: int, x: int, y: int) -> None:
        width, height = self.grid.pitch_x, self.grid.pitch_y
        corner, rim = canvas.size_of("worlds.arch")[0], canvas.gap - 1
        for colour, thick in ((_BROWN, 2 * rim + 1), (GOLD, rim)):
            canvas.box(x + corner, y, width - 2 * corner, thick, colour)
            for left in (x, x + width - thick):
                canvas.box(left, y + corner, thick, height - corner, colour)
        canvas.box(x, y + height - rim, width, rim, GOLD)
        for side in (0, 1):
            canvas.picture("worlds.arch", side, x + side * (width - corner), y)
        self.grid.draw_number(canvas, cell, x, y)
