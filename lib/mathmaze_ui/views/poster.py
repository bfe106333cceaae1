"""The tutorial's board, in place of two rows of cards: two lines, and the key to press."""

from __future__ import annotations

from mathmaze_core.maze.grid import CELLS

from .. import marks
from ..colours import BLACK, GREEN, WHITE
from .bar import colour_of
from .faces import OUT
from .shapes import block, picture
from .text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit import Kit
    from .table import Table

_FIRST_COVERED = 15


class Poster:
    def __init__(self, kit: Kit, table: Table) -> None:
        self._kit = kit
        self._group = group = table.group
        layout = table.layout
        for cell in range(_FIRST_COVERED, CELLS):
            table.grid.put(cell, None)
        self.top = top = layout.corner_of(_FIRST_COVERED)[1] + layout.gutter - 1
        height = layout.height - top
        group.append(block(BLACK, 0, top, layout.width, height))
        keys = kit.atlas.load("keys")
        x, y = layout.width - keys.width - 1, top + (height - keys.height) // 2
        self._key = keys.sprite(0, x, y)
        self._page = 0
        group.append(self._key)
        self._lines = []
        for place in (0, 1):
            y = (
                top
                + height // 2
                - layout.line
                - layout.gap
                + place * (layout.line + 2 * layout.gap)
            )
            mark = kit.marks.sprite(WHITE, 1, y, marks.BLANK)
            text = Text(kit, WHITE, layout.mark + layout.gap + 1, y)
            group.append(mark)
            group.append(text.group)
            self._lines.append((mark, text))

    def show(self, lines: tuple[tuple[int, str], ...], number: int, button: bool) -> None:
        for place, (mark, name) in enumerate(lines):
            sprite, text = self._lines[place]
            picture(sprite, mark, colour_of(mark, GREEN if mark == marks.CARD else WHITE))
            text.show(self._kit.texts.get(name).replace("{}", str(number)))
        self._page = 1 if button else 3
        self.nudge()

    def nudge(self) -> bool:
        """Shows the key up and down in turn. Returns whether it is down."""
        self._page ^= 1
        self._kit.atlas.load("keys", self._page, self._key.bitmap)  # type: ignore[arg-type]
        return self._page & 1 == 1

    def show_error_card(self) -> None:
        key, sheet = self._key, self._kit.face(1, OUT, True)
        key.hidden = True
        margin = (key.tile_width - sheet.width) // 2
        self._group.append(sheet.sprite(1, key.x + margin, key.y + margin))
