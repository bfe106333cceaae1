"""The strip below a page: the button that goes on, and the way to further pages."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, UP

from .. import marks
from ..colours import BLACK, GOLD, GREEN, GREY, WALL, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..canvas.canvas import Box, Canvas
    from ..screen import Area, Outcome


class Footer:
    def __init__(self, canvas: Canvas, words: str, paged: bool = True) -> None:
        """With no `words` there is no button. Unless `paged`, it stands in the middle."""
        self._words = words
        height = 38 if canvas.fingers else canvas.line + 2 * canvas.gap
        self.top = top = canvas.height - height
        width = min(canvas.width, 400) // 5 & ~1
        left = (canvas.width - 5 * width) // 2
        self._paged = paged
        self._ok = (left + (0 if paged else 3 * width // 2), top, 2 * width, height)
        self._back = (left + 2 * width, top, width, height)
        self._count = (left + 3 * width, top, width, height)
        self._on = (left + 4 * width, top, width, height)

    def draw(self, canvas: Canvas, page: int = 0, pages: int = 1) -> None:
        x, y = self._ok[0] + canvas.gap, self.top + (self._ok[3] - canvas.line) // 2
        if self._words and canvas.patch(self._ok, BLACK, self._words):
            if canvas.fingers:
                self.touch_button(canvas, self._ok, GREEN)
                canvas.text(self._words, self._ok[0], y + 1, BLACK, self._ok[2])
            else:
                canvas.picture("marks", marks.BUTTON, x, y, GOLD)
                canvas.text(self._words, x + canvas.mark + 2 * canvas.gap, y, GREY)
        if not self._paged:
            return
        if canvas.patch(self._count, BLACK, (page, pages)) and pages > 1:
            canvas.text(f"{page + 1}/{pages}", self._count[0], y, GREY, self._count[2])
        for box, way in ((self._back, UP), (self._on, DOWN)):
            if canvas.patch(box, BLACK, pages > 1) and pages > 1:
                if canvas.fingers:
                    self.touch_button(canvas, box, WALL)
                x = box[0] + (box[2] - canvas.mark) // 2
                canvas.picture("marks", marks.ARROW + way, x, y, WHITE if canvas.fingers else GREY)

    def touch_button(self, canvas: Canvas, box: Box, colour: int) -> None:
        canvas.box(box[0] + 3, box[1] + 3, box[2] - 6, box[3] - 6, colour, 8)

    def touch_areas(
        self, go_on: Callable[[], Outcome], turn: Callable[[int], Outcome] | None = None
    ) -> list[Area]:
        """`turn` takes 1 for the next page, and -1 for the one before."""
        areas: list[Area] = [("ok", self._ok, go_on)] if self._words else []
        if turn:
            areas.append(("page-back", self._back, lambda: turn(-1)))
            areas.append(("page-on", self._on, lambda: turn(1)))
        return areas
