"""Two large pictures to choose from, each with its name on it."""

from __future__ import annotations

from .. import marks
from ..colours import BLACK, GOLD, PURPLE, WALL, WHITE
from .chooser import Chooser
from .inlay import draw_next_in, inlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas


def tile_height(canvas: Canvas) -> int:
    return canvas.size_of("menus.alone")[1] + canvas.line + 3 * canvas.gap


def tile_pair(canvas: Canvas, top: int, height: int) -> list[Box]:
    width = min(canvas.width // 2, 2 * height) & ~1
    return [(canvas.width // 2 - width + n * width, top, width, height) for n in (0, 1)]


def draw_tile(canvas: Canvas, name: str, words: str, box: Box, chosen: bool) -> None:
    x, y, width, height = box
    gap, sheet = canvas.gap, "menus." + name
    across, down = canvas.size_of(sheet)
    paper, middle = PURPLE if chosen else WALL, x + width // 2
    inlay(canvas, x + gap, y, width - 2 * gap, height, GOLD if chosen else WALL, 3 * gap)
    if chosen:
        inlay(canvas, x + gap + 2, y + 2, width - 2 * gap - 4, height - 4, paper, 2 * gap)
    y += (height - down - canvas.line) // 2
    draw_next_in(canvas, middle, y, across, down, paper)
    canvas.picture(sheet, 0, middle - across // 2, y)
    across = canvas.measure(words)
    draw_next_in(canvas, middle, y + down, across, canvas.line, paper)
    canvas.text(words, middle - across // 2, y + down, WHITE)


class Tiles(Chooser):
    def lay_out(self, canvas: Canvas, top: int | None = None, count: int = 0) -> None:
        """With no `top`, they stand just below the middle."""
        height = tile_height(canvas) + canvas.height // 24
        self.top = top or canvas.height // 2
        self._boxes = tile_pair(canvas, self.top, height)
        self.bottom = self.top + height

    def draw_choice(self, canvas: Canvas, name: str, box: Box, chosen: bool) -> None:
        draw_tile(canvas, name, self._texts.get(name), box, chosen)

    def draw_caption(self, canvas: Canvas, name: str) -> None:
        """What to press: the D-pad while nothing is picked, and then a button."""
        x, y, size = (canvas.width - canvas.mark) // 2, self.bottom + canvas.gap, canvas.mark
        if canvas.patch((x, y, size + 1 & ~1, size), BLACK, not name) and not canvas.tapping:
            canvas.picture("marks", marks.BUTTON if name else marks.DPAD, x, y, GOLD)
