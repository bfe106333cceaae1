"""A page of centred lines, from the top down."""

from __future__ import annotations

import displayio
from adafruit_display_text import wrap_text_to_pixels

from .. import marks
from ..colours import GOLD, GREY, ROBOT, WHITE
from .text import LEFT, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit import Kit


class Page:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self.group = displayio.Group()
        self.y = kit.layout.gap

    def face(self) -> None:
        layout, face = self._kit.layout, self._kit.atlas.load(f"face{marks.ROBOT}")
        self.y += layout.height // 8
        self.group.append(face.sprite(ROBOT, (layout.width - face.width) // 2, self.y))
        self.y += face.height + layout.gap

    def line(self, words: str, colour: int = WHITE) -> None:
        layout = self._kit.layout
        text = Text(self._kit, colour, 0, self.y, layout.width)
        text.show(words)
        self.group.append(text)
        self.y += layout.line + layout.gap

    def details(self, words: str, colour: int = GREY, most_lines: int = 4) -> None:
        """Words that are not the game's own: of any length, and in any case."""
        kit = self._kit
        lines = wrap_text_to_pixels(words[:120].upper(), kit.layout.width - 2, kit.font)  # type: ignore[arg-type]
        for line in [line for line in lines if line][:most_lines]:
            self.line(line, colour)

    def footer(self) -> None:
        """Says that a player's button goes on."""
        kit, layout = self._kit, self._kit.layout
        y = layout.height - layout.line - layout.gap
        text = Text(kit, GREY, layout.mark + 2 * layout.gap, y, layout.width // 2, LEFT)
        text.show(kit.texts.get("ok"))
        self.group.append(kit.marks.sprite(GOLD, layout.gap, y, marks.BUTTON))
        self.group.append(text)
