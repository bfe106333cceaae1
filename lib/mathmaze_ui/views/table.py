"""The grid, the target and the bar. They are made once, and stay in place from screen to screen."""

from __future__ import annotations

from mathmaze_core.maze.grid import OFF_GRID, neighbour
from mathmaze_core.maze.path import MINUS

from .. import marks
from ..colours import FRAME, GOLD, GREEN, PAPER, RGB, SHAPES
from ..modules import Loan
from .bar import Bar
from .grid import HINTED, TRACED, GridView
from .path import Signs, in_gutter
from .target import TargetView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.play.trace import Trace

    from ..board import Board
    from ..kit import Kit
    from ..layout import Layout


class Table:
    grid: GridView
    target: TargetView
    path: Signs
    _look = 0
    door: int | None = None  # the only card that leads out, if there is one
    flips = True  # whether the button turns a sign

    def __init__(
        self,
        kit: Kit,
        board: Board,
        layout: Layout | None = None,
        paper: int = RGB[PAPER],
        wall: int = RGB[FRAME],
    ) -> None:
        """`paper` and `wall` are colours as 0xRRGGBB."""
        SHAPES[PAPER], SHAPES[FRAME] = paper, wall
        self._board = board
        self.layout = layout = layout or kit.layout
        self.bar = Bar()
        if layout.aids:
            from .aids import AidedBar

            self.bar = AidedBar(layout)
        with Loan(board):
            from .laying import lay_out
        parts = lay_out(kit, layout, self.bar)
        self.grid, self.hinted, self.path, self.target, self.ways_out, self.group = parts
        self.arrows = kit.atlas.load("ways_out")

    def clear(self, note: str = "") -> None:
        """Takes away every path, hint and sign of who answers."""
        self._draw_path(None, -1)
        self.hint(None, False)
        self.answering(None)
        self.bar.show_clock(0, 1, 0)
        self.bar.show_note(note)
        self.bar.banner(None)

    def answering(self, look: int | None) -> None:
        self.grid.tint_wall(FRAME if look is None else look)
        self._board.light(0 if look is None else RGB[look])

    def hint(self, path: bytes | None, signed: bool) -> None:
        self.grid.ribbon(HINTED, path or None, GOLD)
        self.hinted.show(path if path and signed else b"")

    def show_trace(self, trace: Trace, look: int, with_total: bool) -> None:
        self.show_steps(trace, look, with_total, "")
        self.show_keys(trace, None)

    def show_steps(self, trace: Trace, look: int, with_total: bool, ending: str) -> None:
        """The path and its sum, which `ending` follows where there is no total."""
        self._look = look
        self._draw_path(trace.path, len(trace.path) if trace.way_out is None else -1)
        self._show_sum(trace.grid, trace.path, with_total, ending)

    def show_keys(self, trace: Trace, guess: int | None) -> None:
        """What the D-pad and the button do now. With a `guess`, the child is setting the total."""
        path, cell, outside = trace.path, trace.cells[-1], trace.way_out is not None
        bar, look = self.bar, self._look
        pictures: tuple[int, ...] = (marks.DPAD, marks.PATH)
        for way in range(4) if self.door in (None, cell) else ():
            beyond = neighbour(cell, way)
            if trace.way_out in (None, way) and (beyond == OFF_GRID or not trace.grid[beyond]):
                colour = GREEN if outside else GOLD
                self.ways_out.append(in_gutter(self.layout, self.arrows, cell, way, way, colour))
                pictures = (marks.ARROW + way, marks.DOOR)
        if path and self.flips:
            pictures += (marks.BUTTON, marks.TO_PLUS if path[-1] & MINUS else marks.BADGE)
        if guess == 0:
            bar.say("how_much", marks.UP_AND_DOWN, look)
        elif guess:
            bar.cue((marks.DPAD, marks.UP_AND_DOWN, marks.BUTTON, marks.TICK), look)
        elif outside and bar.time and bar.width < 10 * self.layout.mark:
            bar.say("hand_in", marks.BUTTON, GREEN)  # the clock leaves no room for a tick
        elif outside:
            bar.cue((marks.BUTTON, marks.TICK), look, "" if bar.hopping else "hand_in")
        elif self._short:
            bar.cue((), look, "not_enough")
        else:
            bar.cue(pictures, look)

    def show_path(self, grid: bytes, path: bytes, look: int, steps: int) -> bool:
        """A whole path, with its total after so many steps. Returns whether that is too low."""
        self._look = look
        self._draw_path(path, steps)
        self._show_sum(grid, path[:steps], True, "")
        if self._short:
            self.bar.cue((), look, "not_enough")
        return self._short

    def wind_in(self) -> bool:
        """Takes the last step off the path. Returns whether there was one."""
        steps = self.path.steps
        if steps:
            self._draw_path(steps[:-1], -1)
        return bool(steps)

    def _draw_path(self, path: bytes | None, head: int) -> None:
        self.grid.ribbon(TRACED, path, self._look, head)
        self.path.show(path or b"")
        while len(self.ways_out):
            self.ways_out.pop()

    def _show_sum(self, grid: bytes, path: bytes, with_total: bool, ending: str) -> None:
        self.target.fill(len([step for step in path if step & MINUS]))
        self.bar.target = self.target.number or 0
        self._short = self.bar.show_sum(grid, path, with_total, ending)
