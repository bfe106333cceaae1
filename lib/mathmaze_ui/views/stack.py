"""Pictures to choose from, one below the other, each with its name beside it."""

from __future__ import annotations

from ..colours import BLACK, GOLD, GREY, PURPLE, WHITE
from .chooser import Chooser
from .inlay import draw_next_in, inlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas


class Stack(Chooser):
    def lay_out(self, canvas: Canvas, top: int | None = None, count: int = 0) -> None:
        """They stand in the middle of the room below `top`."""
        self._size, self._tall = canvas.size_of(self.names[0])
        count, room = len(self.names), canvas.height - (top or 0)
        pitch = min(room // count, self._tall * 3 // 2)
        width = min(canvas.width, 240) & ~1
        self.top = canvas.height - (room + count * pitch) // 2
        left = (canvas.width - width) // 2
        self._boxes = [(left, self.top + n * pitch, width, pitch) for n in range(count)]

    def draw_choice(self, canvas: Canvas, name: str, box: Box, chosen: bool) -> None:
        x, y, width, height = box
        gap = canvas.gap
        paper, words = PURPLE if chosen else BLACK, self._texts.get(name)
        if chosen:
            inlay(canvas, x, y, width, height, paper, 3 * gap)
        x, top = x + 2 * gap, y + (height - self._tall) // 2
        draw_next_in(canvas, x + self._size // 2, top, self._size, self._tall, paper)
        canvas.picture(name, 0, x, top, GOLD if chosen else GREY)
        x, top = x + self._size + 3 * gap, y + (height - canvas.line + 1) // 2
        across = canvas.measure(words)
        draw_next_in(canvas, x + across // 2, top, across, canvas.line, paper)
        canvas.text(words, x, top, WHITE)

    def draw_caption(self, canvas: Canvas, name: str) -> None:
        """Each has its own."""
