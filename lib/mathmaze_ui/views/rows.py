"""A list to pick from, a page at a time."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, LEFT, UP

from .. import marks
from ..colours import BLACK, GOLD, LOOKS, PURPLE, WHITE
from .footer import Footer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..canvas.canvas import Box, Canvas
    from ..screen import Area, Outcome

    # A small picture, a name, a value, and whether it is locked.
    Row = tuple[int, str, str, bool]

_A_PAGE = 6  # on a handheld
_FINGER = 32
_ONE_LINE = 330  # the least width for a name, a value and two buttons


class Rows:
    def __init__(self, keys: list[str], row_of: Callable[[str], Row], place: int = 0) -> None:
        """At a `place` of -1, nothing is picked until the D-pad moves."""
        self._row_of = row_of
        self.place = place
        self.show(keys)

    def show(self, keys: list[str]) -> None:
        self.names = keys
        self._rows: dict[str, Row] = {}  # each reads its words from the drive, so only once

    def lay_out(self, canvas: Canvas, ok: str, top: int = 0, a_page: int = _A_PAGE) -> None:
        self.footer = Footer(canvas, ok)
        width, room = min(canvas.width, 400) & ~1, self.footer.top - top
        self.above = 0  # how far the name stands above its value
        if canvas.fingers:
            if width < _ONE_LINE and self.row(self.names[0])[2]:
                self.above = canvas.line
            a_page = room // (_FINGER + self.above)
            a_page = min(a_page, max(len(self.names), room // 60))
        box = ((canvas.width - width) // 2, top, width, room // a_page * a_page)
        self.boxes = canvas.cells(box, 1, a_page)

    def choice(self) -> str:
        return self.names[self.place] if self.place >= 0 else ""

    def move(self, direction: int) -> None:
        back = direction in (UP, LEFT)
        self.place = (max(self.place, 0) - 1 if back else self.place + 1) % len(self.names)

    def row(self, key: str) -> Row:
        if key not in self._rows:
            self._rows[key] = self._row_of(key)
        return self._rows[key]

    def first(self) -> int:
        """The place of the page's first row."""
        return max(self.place, 0) // len(self.boxes) * len(self.boxes)

    def draw(self, canvas: Canvas) -> None:
        first, a_page = self.first(), len(self.boxes)
        for line, box in enumerate(self.boxes):
            row = self.row(self.names[first + line]) if first + line < len(self.names) else None
            chosen = first + line == self.place
            if canvas.patch(box, PURPLE if chosen else BLACK, row) and row:
                self._draw_row(canvas, box, row, chosen)
        self.footer.draw(canvas, first // a_page, (len(self.names) + a_page - 1) // a_page)

    def _draw_row(self, canvas: Canvas, box: Box, row: Row, chosen: bool) -> None:
        mark, name, value, locked = row
        gap, right = canvas.gap, box[0] + box[2] - canvas.gap
        y = name_y = box[1] + (box[3] + self.above - canvas.line + 1) // 2
        if canvas.fingers:
            from .tapped_rows import draw_buttons

            name_y = box[1] + gap if self.above else y
            right -= draw_buttons(canvas, box, self.above, bool(value and not locked))
        elif value and chosen and not locked:
            value = f"<{value}>"
        if locked and mark == marks.BLANK:
            mark = marks.PADLOCK
        if mark != marks.BLANK:
            tint = LOOKS[mark] if mark <= marks.ROBOT else GOLD
            canvas.picture("marks", mark, box[0] + gap, name_y, tint)
        canvas.text(name, box[0] + canvas.mark + 3 * gap, name_y, WHITE)
        canvas.text(value, right - canvas.measure(value), y, WHITE if locked else GOLD)

    def touch_areas(
        self, canvas: Canvas, go_on: Callable[[], Outcome], repeats: bool = False
    ) -> list[Area]:
        from .tapped_rows import row_areas

        paged = len(self.names) > len(self.boxes)
        turn = self.touch_turn if paged else None
        return row_areas(canvas, self, repeats) + self.footer.touch_areas(go_on, turn)

    def touch_turn(self, by: int) -> None:
        a_page = len(self.boxes)
        pages = (len(self.names) + a_page - 1) // a_page
        self.place = (self.first() // a_page + by) % pages * a_page

    def touch_swipe(self, direction: int) -> None:
        if direction in (UP, DOWN) and len(self.names) > len(self.boxes):
            self.touch_turn(1 if direction == UP else -1)
