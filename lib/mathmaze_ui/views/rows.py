"""A list to pick from, a page at a time."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT, UP

from .. import marks
from ..board import P1
from ..colours import BLACK, GOLD, LOOKS, PURPLE, WALL, WHITE
from .footer import Footer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..canvas.canvas import Box, Canvas
    from ..screen import Area, Outcome

    # A small picture, a name, a value, and whether it is locked.
    Row = tuple[int, str, str, bool]

_A_PAGE = 6  # on a handheld
_BUTTON = 34  # a finger's
_ONE_LINE = 330  # the least width for a name, a value and two such buttons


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
        self._above = 0  # how far the name stands above its value
        if canvas.fingers:
            if width < _ONE_LINE and self._row(self.names[0])[2]:
                self._above = canvas.line
            a_page = room // (_BUTTON - 2 + self._above)
            a_page = min(a_page, max(len(self.names), room // 60))
        box = ((canvas.width - width) // 2, top, width, room // a_page * a_page)
        self._boxes = canvas.cells(box, 1, a_page)

    def choice(self) -> str:
        return self.names[self.place] if self.place >= 0 else ""

    def move(self, direction: int) -> None:
        back = direction in (UP, LEFT)
        self.place = (max(self.place, 0) - 1 if back else self.place + 1) % len(self.names)

    def _row(self, key: str) -> Row:
        if key not in self._rows:
            self._rows[key] = self._row_of(key)
        return self._rows[key]

    def _first(self) -> int:
        return max(self.place, 0) // len(self._boxes) * len(self._boxes)

    def draw(self, canvas: Canvas) -> None:
        first, a_page = self._first(), len(self._boxes)
        for line, box in enumerate(self._boxes):
            row = self._row(self.names[first + line]) if first + line < len(self.names) else None
            chosen = first + line == self.place
            if canvas.patch(box, PURPLE if chosen else BLACK, row) and row:
                self._draw_row(canvas, box, row, chosen)
        self.footer.draw(canvas, first // a_page, (len(self.names) + a_page - 1) // a_page)

    def _draw_row(self, canvas: Canvas, box: Box, row: Row, chosen: bool) -> None:
        mark, name, value, locked = row
        gap, right = canvas.gap, box[0] + box[2] - canvas.gap
        y = name_y = box[1] + (box[3] + self._above - canvas.line + 1) // 2
        if canvas.fingers:
            canvas.box(box[0], box[1] + box[3] - 1, box[2], 1, WALL)
            name_y = box[1] + gap if self._above else y
            for side in (LEFT, RIGHT) if value and not locked else ():
                x, top, width, height = self.touch_side(canvas, box, value, side)
                canvas.box(x + 2, top + 3, width - 4, height - 6, WALL, 6)
                canvas.picture("marks", marks.ARROW + side, x + (width - canvas.mark) // 2, y, GOLD)
                right = box[0] + box[2] - 2 * width - gap
        elif value and chosen and not locked:
            value = f"<{value}>"
        if locked and mark == marks.BLANK:
            mark = marks.PADLOCK
        if mark != marks.BLANK:
            tint = LOOKS[mark] if mark <= marks.ROBOT else GOLD
            canvas.picture("marks", mark, box[0] + gap, name_y, tint)
        canvas.text(name, box[0] + canvas.mark + 3 * gap, name_y, WHITE)
        canvas.text(value, right - canvas.measure(value), y, WHITE if locked else GOLD)

    def touch_side(self, canvas: Canvas, box: Box, value: str, side: int) -> Box:
        """Where a tap takes a value back, or on."""
        width, above = _BUTTON, self._above
        if not canvas.fingers:
            width = max(canvas.measure(f"<{value}>") // 2 + canvas.gap, canvas.mark + canvas.gap)
        return box[0] + box[2] - width * (1 + (side == LEFT)), box[1] + above, width, box[3] - above

    def touch_turn(self, by: int) -> None:
        a_page = len(self._boxes)
        pages = (len(self.names) + a_page - 1) // a_page
        self.place = (self._first() // a_page + by) % pages * a_page

    def touch_swipe(self, direction: int) -> None:
        if direction in (UP, DOWN) and len(self.names) > len(self._boxes):
            self.touch_turn(1 if direction == UP else -1)

    def touch_areas(
        self, canvas: Canvas, go_on: Callable[[], Outcome], repeats: bool = False
    ) -> list[Area]:
        """A row with no value is taken. If the picked one `repeats`, its arrows can be held."""

        def tap(place: int, *keys: int) -> Callable[[], Outcome]:
            def press() -> Iterator[int] | None:
                self.place = place
                return iter(keys) if keys else None

            return press

        areas: list[Area] = []
        for place, box in zip(range(self._first(), len(self.names)), self._boxes):
            key = self.names[place]
            _, _, value, locked = self._row(key)
            for side, name in ((LEFT, "less"), (RIGHT, "more")) if value and not locked else ():
                action = side if repeats and place == self.place else tap(place, side)
                areas.append((f"{key}-{name}", self.touch_side(canvas, box, value, side), action))
            areas.append((key, box, tap(place) if value else tap(place, P1)))
        paged = len(self.names) > len(self._boxes)
        return areas + self.footer.touch_areas(go_on, self.touch_turn if paged else None)
