"""The bar for a child who still counts: wherever a total shows, each step hops along a line.

The line takes the lower row, so the words and the sum share the upper one, and the later wins.
"""

from __future__ import annotations

import displayio

from mathmaze_core.maze.path import total_of

from .. import marks
from ..atlas import Sheet
from ..colours import GOLD, GREEN, GREY, RED, WHITE
from ..modules import empty
from .bar import Bar
from .strip import Strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..layout import Layout

# Where each page of "line" ends. Its unit is a whole number of pixels, so that hops can be tiles.
LINE_ENDS = (10, 20, 30, 100)


def line_measures(width: int, end: int) -> tuple[int, int]:
    """Where 0 lies on a line of that width, and its unit."""
    unit = (width - width // 12) // end
    return (width - unit * end) // 2 - 1, unit


class AidedBar(Bar):
    bitmap: displayio.Bitmap | None = None  # the line's
    _colour = GOLD
    _hopped: tuple[int, int, int] | None = None
    _strips: tuple[Strip, ...] = ()  # for the lower row and the upper
    _pictures: tuple[int, ...] = (marks.BLANK,)

    def __init__(self, layout: Layout) -> None:
        self._line = displayio.Group(y=layout.mark)
        self._hops = displayio.Group()  # within the line, so that both go in one repaint

    def cue(self, pictures: tuple[int, ...], colour: int, name: str = "", number: int = 0) -> None:
        x = 0
        if self.hopping and name:
            self.sum.show("")
        elif self.hopping:
            # After the sum, since a badge before it would read as its sign.
            if len(pictures) > 3:
                pictures = pictures[2:] + pictures[:1]
            x = self.width - self._room_for(len(pictures))
            strip = self.sum
            strip.room = min((x - 2) // strip.sprite.tile_width, strip.sprite.width)
            strip.show(strip.whole)
        if self.pictures.x != x:
            self.pictures.x = x
        super().cue(pictures, colour, name, number)
        self._pictures = pictures
        self._colour = colour

    def _room_for(self, pictures: int) -> int:
        return pictures * (self.layout.mark + 1) + (pictures > 2) * 2 * self.layout.gap

    def show_sum(self, grid: bytes, path: bytes, with_total: bool, ending: str = "") -> bool:
        if with_total:
            totals = [total_of(grid, path[:steps]) for steps in range(len(path) + 1)]
            highest = min(max(totals + [self.target]), LINE_ENDS[-1])
            self._draw_line(min([end for end in LINE_ENDS if end >= highest]))
            self._hop(totals[-2 if path else -1], totals[-1])
            self.cue(self._pictures, self._colour)
        else:
            self._draw_line(0)
        return super().show_sum(grid, path, with_total, ending)

    def show_note(self, note: str) -> None:
        self._draw_line(0)
        super().show_note(note)

    def _draw_line(self, end: int) -> None:
        layout = self.layout
        if end == self.hopping:
            return
        self.hopping, self._hopped = end, None
        empty(self._line)
        self.sum.show("")
        if not self._strips:
            # A second strip, since moving the first would repaint both rows whole.
            digits = Sheet(self.sum.sprite.bitmap, self.sum.sprite.tile_width)  # type: ignore[arg-type]
            room = min(self.width - self._room_for(1), 17 * digits.width) // digits.width
            self._strips = (self.sum, Strip(digits, WHITE, 1, layout.gap - 1, room))
            self.group.append(self._strips[1].sprite)
            self.group.append(self._line)
        self.sum = self._strips[end > 0]
        if not end:
            return
        page = LINE_ENDS.index(end)
        line = self.kit.atlas.load("line", page, self.bitmap)
        self.bitmap = line.bitmap
        self._tiles = self.kit.atlas.load(f"hops{page}")
        self._pins = self.kit.atlas.load("pins")
        self._zero, self._unit = line_measures(line.width, end)
        margin = (self.width - line.width) // 2
        self._zero += margin
        self._line.append(line.sprite(GREY, margin, self._tiles.height))
        if 0 < self.target <= end:
            self._pin(self._line, self.target, 1, GREEN)
        self._line.append(self._hops)

    def _hop(self, start: int, total: int) -> None:
        """A little arch for each one that is counted on or back, and a ball where they end."""
        if self._hopped == (start, total, self._colour):
            return
        self._hopped = (start, total, self._colour)
        empty(self._hops)
        low, high = max(0, min(start, total)), min(self.hopping, max(start, total))
        if low < high:
            x, colour = self._zero + low * self._unit, WHITE if total > start else GOLD
            self._hops.append(self._tiles.sprite(colour, x, 0, 0, high - low))
        if 0 <= total <= self.hopping:
            self._pin(self._hops, total, 0, self._colour if self._colour <= marks.ROBOT else GOLD)
        elif total < 0:
            self._pin(self._hops, 0, 2, RED)

    def _pin(self, group: displayio.Group, number: int, tile: int, colour: int) -> None:
        x = self._zero + number * self._unit - self._pins.width // 2
        group.append(self._pins.sprite(colour, x, 0, tile))
