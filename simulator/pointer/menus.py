"""Taps on a row of pictures, and on a list."""

from __future__ import annotations

from .keys import DOWN, HELD, LEFT, MENU, P1, RIGHT, UP
from .touch import Swipe, Touch, view, walk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .touch import Keys


class OnChooser(Touch):
    """The picture under the finger lights up and is named. Lifting the finger chooses it."""

    def down(self, x: float, y: float) -> Keys:
        place = self._place_at(x, y)
        now = view(self.screen, "Chooser")._place
        return () if place is None else walk(now, place, LEFT, RIGHT)

    move = down

    def up(self, x: float, y: float) -> Keys:
        yield from self.down(x, y)
        # A tap cannot tell whose vote it is, so each child votes with their own button.
        vote = view(self.screen, "Chooser").choice() == "answer" and self.screen.referee.voters()
        if self._place_at(x, y) is not None and not vote:
            yield P1

    def _place_at(self, x: float, y: float) -> int | None:
        chooser = view(self.screen, "Chooser")
        x, y = x - chooser.group.x, y - chooser.group.y
        size = chooser._icons[0].tile_width
        away, place = min((abs(icon.x + size / 2 - x), n) for n, icon in enumerate(chooser._icons))
        return place if away < size * 0.75 and -size / 4 < y < size * 1.25 else None


class OnRows(Swipe):
    """A tap picks a row or changes its value, and a swipe turns the page."""

    def down(self, x: float, y: float) -> Keys:
        yield from super().down(x, y)
        rows = self._rows = view(self.screen, "Rows")
        if self._row_at(y) == rows.chosen and self._on_value(x, y):
            key = self._change(x, y)
            if self.screen.repeats(key):
                self._spent = True
                yield key + HELD

    def swipe(self, by: int) -> Keys:
        return self._turn_page(by, False)

    def tap(self, x: float, y: float) -> Keys:
        rows = self._rows
        row = self._row_at(y)
        if row is not None:
            picked, on_value = row == rows.chosen, self._on_value(x, y)
            key = self._change(x, y) if picked else RIGHT
            yield from walk(rows.chosen, row, UP, DOWN)
            if not rows._rows[row % len(rows._lines)][2]:
                yield P1
            elif picked or on_value:
                yield key
        elif y >= rows._pitch * len(rows._lines):
            if x > self.layout.width / 2:
                yield from self._turn_page(1, True)
            else:
                # On the code's row, a button would open its digits.
                yield MENU if self.screen.phase == "setup" else P1

    def _row_at(self, y: float) -> int | None:
        rows, line = self._rows, int(y // self._rows._pitch)
        row: int = rows.chosen - rows.chosen % len(rows._lines) + line
        return row if 0 <= line < len(rows._lines) and row < len(rows._keys) else None

    def _value(self, y: float) -> tuple[int, int]:
        """Where a line's value starts, and its width. It ends at the screen's right."""
        layout = self.layout
        width = self._rows._lines[int(y // self._rows._pitch)][2]._bounding_box[2]
        return layout.width - 3 * layout.gap - width, width

    def _on_value(self, x: float, y: float) -> bool:
        return bool(x > self._value(y)[0] - self._rows._pitch)

    def _change(self, x: float, y: float) -> int:
        """Around the value's "<" it goes back, and anywhere else on."""
        left, width = self._value(y)
        return LEFT if self._on_value(x, y) and x < left + width / 3 else RIGHT

    def _turn_page(self, by: int, wraps: bool) -> Keys:
        rows = self._rows
        first = (rows.chosen // len(rows._lines) + by) * len(rows._lines)
        if 0 <= first < len(rows._keys):
            return walk(rows.chosen, first, UP, DOWN)
        return walk(rows.chosen, 0, UP, DOWN) if wraps else ()
