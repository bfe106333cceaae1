"""A list to pick from, a page at a time."""

from __future__ import annotations

from adafruit_displayio_layout.layouts.grid_layout import GridLayout

from mathmaze_core.maze.grid import DOWN

from .. import marks
from ..colours import GOLD, GREY, PURPLE, RGB, WALL, WHITE
from .labels import Lettering
from .page import Page
from .shapes import block, move, picture, reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..kit import Kit

    # A small picture, a name, a value, and whether it is locked.
    Row = tuple[int, str, str, bool]

_A_PAGE = 6
_EMPTY = (marks.BLANK, "", "", False)


class Rows:
    def __init__(self, kit: Kit) -> None:
        self._shown = [_EMPTY] * _A_PAGE
        self.chosen = 0
        page = Page(kit)
        page.footer()
        self.group = group = page.group
        layout, lettering = kit.layout, Lettering(kit)
        gap = layout.gap
        self._pitch = pitch = layout.height // (_A_PAGE + 1)
        self._cursor = block(PURPLE, 0, 0, layout.width - 2 * gap, pitch)
        self._scroll_x = layout.width - gap
        self._scroll = block(WALL, 0, 0, gap, 1)
        group.append(self._cursor)
        group.append(self._scroll)
        x, y = layout.width - layout.mark - gap, layout.height - layout.line - gap
        self._more = kit.marks.sprite(GREY, x, y, marks.ARROW + DOWN)
        group.append(self._more)
        left = layout.mark + 3 * gap
        # The baseline's anchor is -1, which GridLayout takes as a whole cell above the cell's top.
        top = pitch + (pitch + lettering.ascent) // 2
        table = GridLayout(left, top, layout.width - left - 3 * gap, pitch * _A_PAGE, (1, _A_PAGE))
        group.append(table)
        self._lines = []
        for place in range(_A_PAGE):
            y = place * pitch + (pitch - layout.mark) // 2
            mark = kit.marks.sprite(WHITE, gap, y, marks.BLANK)
            name, value = lettering.label(WHITE), lettering.label(GOLD)
            for side, label in enumerate((name, value)):
                table.add_content(label, (0, place), (1, 1), (side, -1.0), layout_cells=False)
            group.append(mark)
            self._lines.append((mark, name, value))
        table.layout_cells()

    def show(self, keys: list[str], row_of: Callable[[str], Row]) -> None:
        """Only the rows that show are asked for, since each reads its words from the drive."""
        self._keys, self._row_of = keys, row_of
        self._page = -1
        reveal(self._more, len(keys) > _A_PAGE)
        self.move(0)

    def move(self, change: int) -> None:
        keys, pitch = self._keys, self._pitch
        self.chosen = (self.chosen + change) % len(keys)
        page, place = divmod(self.chosen, _A_PAGE)
        if page != self._page:
            self._page = page
            self._rows = [self._row_of(key) for key in keys[page * _A_PAGE :][:_A_PAGE]]
        move(self._cursor, 0, place * pitch)
        height = pitch * _A_PAGE // ((len(keys) + _A_PAGE - 1) // _A_PAGE)
        self._scroll.height = height
        move(self._scroll, self._scroll_x, page * height)
        for line in range(_A_PAGE):
            mark, words, shown, locked = self._rows[line] if line < len(self._rows) else _EMPTY
            if shown and line == place and not locked:
                shown = f"<{shown}>"
            if (mark, words, shown, locked) != self._shown[line]:
                self._shown[line] = (mark, words, shown, locked)
                sprite, name, value = self._lines[line]
                mark = marks.PADLOCK if locked and mark == marks.BLANK else mark
                picture(sprite, mark, mark if mark <= marks.ROBOT else GOLD)
                name.text, value.text = words, shown
                value.color = RGB[WHITE if locked else GOLD]
