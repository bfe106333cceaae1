"""A row of pictures to choose from, with the chosen one's name below."""

from __future__ import annotations

import displayio

from mathmaze_core.maze.grid import LEFT, UP

from ..colours import GOLD, GREY, TINTED, WHITE
from .shapes import block, move
from .text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit import Kit


class Chooser:
    def __init__(self, kit: Kit, names: list[str], first: str, top: int | None) -> None:
        """A name is both a picture's and a text's. With no `top`, the row is at the bottom."""
        self._kit = kit
        self.names = names
        self._place = names.index(first)
        layout = kit.layout
        sheets = [kit.atlas.load(name) for name in names]
        size, tall, gap = sheets[0].width, sheets[0].height, layout.gap
        height = tall + 3 * gap + layout.line
        if top is None:
            top = layout.height - height - (layout.height - 100) // 12
        self.bottom = top + height
        self.group = displayio.Group(y=top)
        pitch = min(layout.width // len(names), tall + 4 * gap)
        left = (layout.width - pitch * (len(names) - 1) - size) // 2
        self._icons = [sheet.sprite(GREY, left + n * pitch, 0) for n, sheet in enumerate(sheets)]
        self._pointer = block(GOLD, 0, tall + gap, size, gap + 1)
        self._caption = Text(kit, WHITE, 0, tall + 3 * gap, layout.width)
        for icon in self._icons:
            self.group.append(icon)
        self.group.append(self._pointer)
        self.group.append(self._caption.group)
        self._point()

    def choice(self) -> str:
        return self.names[self._place]

    def move(self, direction: int) -> None:
        self._icons[self._place].pixel_shader = TINTED[GREY]
        self._place = (self._place + (-1 if direction in (UP, LEFT) else 1)) % len(self.names)
        self._point()

    def replace(self, name: str) -> None:
        """Puts another choice in the chosen one's place."""
        self.names[self._place] = name
        self._icons[self._place].bitmap = self._kit.atlas.load(name).bitmap
        self._point()

    def _point(self) -> None:
        icon = self._icons[self._place]
        icon.pixel_shader = TINTED[GOLD]
        move(self._pointer, icon.x, icon.tile_height + self._kit.layout.gap)
        self._caption.show(self._kit.texts.get(self.choice()))
