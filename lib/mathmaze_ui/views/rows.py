"""A list to pick from, a page at a time."""

from __future__ import annotations

from adafruit_displayio_layout.layouts.grid_layout import GridLayout

from .. import marks
from ..colours import GOLD, GREY, PURPLE, WALL, WHITE
from .shapes import block, picture
from .text import LEFT, RIGHT, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    import displayio

    from ..kit import Kit

    # A small picture, a name, a value, and whether it is locked.
    Row = tuple[int, str, str, bool]

_A_PAGE = 6


class Rows:
    def __init__(self, kit: Kit, group: displayio.Group) -> None:
        self._kit = kit
        self._rows: list[Row] = []
        self.chosen = 0
        layout = kit.layout
        gap, size = layout.gap, layout.mark
        self._pitch = pitch = layout.height // (_A_PAGE + 1)
        self._cursor = block(PURPLE, 0, 0, layout.width - 2 * gap, pitch)
        self._scroll = block(WALL, layout.width - gap, 0, gap, 1)
        inset = (pitch - layout.line) // 2
        left = size + 2 * gap
        width = layout.width - left - 3 * gap
        table = GridLayout(left, inset, width, pitch * _A_PAGE, (1, _A_PAGE))
        self._lines = []
        for part in (self._cursor, self._scroll, table):
            group.append(part)
        for place in range(_A_PAGE):
            mark = kit.marks.sprite(WHITE, gap, place * pitch + inset + 1, marks.BLANK)
            name, value = Text(kit, WHITE, 0, 0, width, LEFT), Text(kit, GOLD, 0, 0, width, RIGHT)
            for text in (name, value):
                table.add_content(text, (0, place), (1, 1), layout_cells=False)
            group.append(mark)
            self._lines.append((mark, name, value))
        table.layout_cells()
        self._footer = Text(kit, GREY, left, _A_PAGE * pitch + inset, width, LEFT)
        group.append(kit.marks.sprite(GOLD, gap, _A_PAGE * pitch + inset, marks.BUTTON))
        group.append(self._footer)

    def show(self, rows: list[Row]) -> None:
        self._rows = rows
        self.move(0)
        self._footer.show(self._kit.texts.get("ok"))

    def move(self, change: int) -> None:
        rows = self._rows
        self.chosen = (self.chosen + change) % len(rows)
        page, place = divmod(self.chosen, _A_PAGE)
        self._cursor.y = place * self._pitch
        pages = (len(rows) + _A_PAGE - 1) // _A_PAGE
        self._scroll.height = height = self._pitch * _A_PAGE // pages
        self._scroll.y = page * height
        for line, (sprite, name, value) in enumerate(self._lines):
            at = page * _A_PAGE + line
            mark, words, shown, locked = (
                rows[at] if at < len(rows) else (marks.BLANK, "", "", False)
            )
            if locked and mark == marks.BLANK:
                mark = marks.PADLOCK
            picture(sprite, mark, mark if mark <= marks.ROBOT else GOLD)
            name.show(words)
            value.paint(GREY if locked and line != place else GOLD)
            value.show(f"<{shown}>" if shown and line == place and not locked else shown)
