"""The table that the screens of a game share: what it shows of a path, a hint and who answers."""

from __future__ import annotations

from mathmaze_core.maze.grid import CELLS, OFF_GRID, beyond, side_of
from mathmaze_core.maze.path import DEMANDS, cells_of, lacking

from .. import marks
from ..colours import BLACK, GREEN, LOOKS, WALL
from ..modules import Loan
from .grid import BRIGHT, FACE_UP, FAINT, HINT, weave
from .parts import Parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.maze.grid import Grid
    from mathmaze_core.play.trace import Trace

    from ..board import Board, Seats
    from ..canvas.canvas import Canvas
    from ..texts import Texts


class Table(Parts):
    door: int | None = None  # the only card that leads out, if there is one
    flips = True  # whether the button turns a sign
    wall = WALL  # its colour while nobody answers

    def __init__(
        self, board: Board, texts: Texts, sides: Seats, side: int = 5, aids: bool = False
    ) -> None:
        super().__init__(texts, sides, side, aids)
        self._board = board
        self.path: bytes | None = None  # as it shows
        self._hinted, self._signed = b"", False
        self.laid_for = (0, 0)

    def lay(self, numbers: Grid, signs: int, lying: int = FACE_UP) -> None:
        """A grid of another size, or with longer numbers, is to be laid out anew."""
        kind = (side_of(numbers), max(numbers) > 99, signs)
        if kind != self.kind:
            self.kind, self.laid_for = kind, (0, 0)
        self.grid.lay(numbers, lying)

    def lay_out(self, canvas: Canvas) -> None:
        """Once, for all the screens that share it."""
        if self.laid_for != (canvas.width, canvas.height):
            with Loan(self._board):
                self._place_parts(canvas)
            self.laid_for = (canvas.width, canvas.height)

    def _place_parts(self, canvas: Canvas) -> None:
        from .laying import lay_out

        lay_out(self, canvas)

    def clear(self, note: str = "") -> None:
        """Takes away every path, hint and sign of who answers."""
        self._hinted = b""
        self.grid.light(0)
        self._show(None, 0, 0)
        self.answering(None)
        self.target.filled, self.target.pointing = 0, False
        self.bar.time, self.bar.banner = 0, BLACK
        self.bar.show_note(note)

    def answering(self, colour: int | None) -> None:
        self.grid.wall = colour or self.wall
        self._board.light(colour or 0)

    def hint(self, path: bytes, signed: bool) -> None:
        """It shows from the next path on, or at once if there is none."""
        self._hinted, self._signed = path, signed
        if self.path is None:
            self._show(None, 0, 0)

    def ways_out(self, trace: Trace) -> list[int]:
        """Those that the path's last card has, or the one that was taken."""
        cell, ways = trace.cells[-1], []
        for way in range(4) if self.door in (None, cell) else ():
            if trace.way_out in (None, way) and beyond(trace.grid, cell, way) == OFF_GRID:
                ways.append(way)
        return ways

    def show_trace(self, trace: Trace, look: int, with_total: bool) -> None:
        """The path, its sum, and what the D-pad and the button do now."""
        path, outside, ways = trace.path, trace.way_out is not None, self.ways_out(trace)
        self._show(
            path, look, -1 if outside else len(path), sum([1 << way for way in ways]), outside
        )
        self._show_sum(trace.grid, path, with_total, "=?" if trace.counting() else "")
        bar, colour, canvas = self.bar, LOOKS[look], self._board.canvas
        if trace.counting() and not trace.guess:
            bar.say("how_much", marks.UP_AND_DOWN, colour)
        elif canvas.tapping:
            bar.cue((marks.BUTTON, marks.TICK if ways else marks.PATH), colour)
        elif trace.counting():
            bar.cue((marks.DPAD, marks.UP_AND_DOWN, marks.BUTTON, marks.TICK), colour)
        elif outside and bar.time and bar.box[2] < 10 * canvas.mark:
            bar.say("hand_in", marks.BUTTON, GREEN)  # the clock leaves no room for a tick
        elif outside:
            bar.cue((marks.BUTTON, marks.TICK), colour, "" if bar.hopping else "hand_in")
        else:
            pictures: tuple[int, ...] = (
                (marks.ARROW + ways[0], marks.DOOR) if ways else (marks.DPAD, marks.PATH)
            )
            if path and self.flips and not (ways and bar.hopping):
                sign = trace.turned() >> 2
                if sign != path[-1] >> 2:
                    pictures += (marks.BUTTON, marks.TO_PLUS + sign + bar.dots * (sign > 1))
            bar.cue(pictures, colour)

    def show_path(self, grid: Grid, path: bytes, look: int, steps: int) -> None:
        """A whole path, with its total after so many steps."""
        self._show(path, look, steps)
        self._show_sum(grid, path[:steps], True, "")

    def wave(self, look: int, head: int) -> None:
        """Lights another card of the path that shows."""
        self._show(self.path, look, head)

    def _show(
        self, path: bytes | None, look: int, head: int, ways: int = 0, out: bool = False
    ) -> None:
        """A path is pale, but for the card that `head` steps reach."""
        self.path, cards, cells = path, [0] * CELLS, cells_of(path or b"")
        if self._hinted:
            weave(cards, self._hinted, HINT, self._signed)
        if path is not None:
            weave(cards, path, FAINT + look)
            if 0 <= head < len(cells):
                cards[cells[head]] += BRIGHT - FAINT
        self.grid.show_ribbon(cards, cells[-1], ways, out)

    def _show_sum(self, grid: Grid, path: bytes, with_total: bool, ending: str) -> None:
        card = self.target.card
        self.target.filled = DEMANDS[card][1] - max(0, lacking(path, card))
        self.bar.target = self.target.number or 0
        self.bar.show_sum(grid, path, with_total, ending)
