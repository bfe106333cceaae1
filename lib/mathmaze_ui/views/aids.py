"""The bar for a child who still counts: wherever a total shows, each step hops along a line.

The line takes the lower row, so the words and the sum share the upper one, and the later wins.
"""

from __future__ import annotations

from mathmaze_core.maze.path import total_of

from ..colours import BLACK, GOLD, GREEN, GREY, LOOKS, RED, WHITE
from .bar import Bar
from .measures import LINE_ENDS, line_measures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.maze.grid import Grid

    from ..canvas.canvas import Canvas

# The pages of "pins".
_BALL = 0
_FLAG = 1
_STOP = 2


class AidedBar(Bar):
    _arranged = 0  # the room that the pictures had in the upper row, or 0 with no line

    def show_sum(self, grid: Grid, path: bytes, with_total: bool, ending: str = "") -> None:
        super().show_sum(grid, path, with_total, ending)
        self.hopping = 0
        if with_total and self.plain:
            totals = [total_of(grid, path[:steps]) for steps in range(len(path) + 1)]
            highest = max(totals + [self.target])
            self.hopping = min([end for end in LINE_ENDS if end >= highest] or LINE_ENDS[-1:])
            self._hop = (totals[-2 if path else -1], totals[-1])
            self.name = ""

    def show_note(self, note: str) -> None:
        super().show_note(note)
        self.hopping = 0

    def draw(self, canvas: Canvas) -> None:
        width = self._draw_clock(canvas)
        x, y, _, height = self.box
        if self.hopping and not self.name:
            self.pictures = self.pictures[-2:]
        room = self.hopping and (width if self.name else 2 * canvas.mark + 2)
        if room != self._arranged:
            canvas.forget(x, y, width, canvas.line if room and self._arranged else height)
            self._arranged = room
        if not room:
            super().draw(canvas)
            return
        # The pictures follow the sum, since a badge before it would read as its sign.
        self._draw_cue(canvas, (x + width - room, y, room, canvas.line), self.pictures)
        self._draw_sum(canvas, (x, y, width - room, canvas.line), canvas.gap - 1)
        self._draw_line(canvas, x, y + canvas.line, width, height - canvas.line)

    def _draw_line(self, canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
        """A little arch for each one that is counted on or back, and a ball where they end."""
        end, (start, total) = self.hopping, self._hop
        ball = self.colour if self.colour in LOOKS else GOLD
        if not canvas.patch((x, y, width, height), BLACK, (end, start, total, self.target, ball)):
            return
        page = LINE_ENDS.index(end)
        length, pin = canvas.size_of("line", page)[0], canvas.size_of("pins")[0] // 2
        zero, unit = line_measures(length, end)
        x += (width - length) // 2
        canvas.picture("line", page, x, y + canvas.size_of("hop", page)[1], GREY)
        x += zero
        if 0 < self.target <= end:
            canvas.picture("pins", _FLAG, x + self.target * unit - pin, y, GREEN)
        for number in range(max(0, min(start, total)), min(end, max(start, total))):
            canvas.picture("hop", page, x + number * unit, y, WHITE if total > start else GOLD)
        if total < 0:
            canvas.picture("pins", _STOP, x - pin, y, RED)
        elif total <= end:
            canvas.picture("pins", _BALL, x + total * unit - pin, y, ball)
