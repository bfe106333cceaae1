"""A page of centred lines, from the top down."""

from __future__ import annotations

import displayio

from .. import marks
from ..colours import GOLD, GREY, ROBOT, WHITE
from .faces import SAD
from .text import Text, centred

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit import Kit


class Page:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self.group = displayio.Group()
        self.y = kit.layout.gap

    def face(self) -> None:
        layout, sheet = self._kit.layout, self._kit.face(marks.ROBOT, SAD, True)
        self.y += layout.height // 8
        self.group.append(sheet.sprite(ROBOT, (layout.width - sheet.width) // 2, self.y))
        self.y += sheet.height + layout.gap

    def line(self, words: str, colour: int = WHITE) -> None:
        self.group.append(centred(self._kit, words, colour, self.y))
        self.y += self._kit.layout.line + self._kit.layout.gap

    def details(self, words: str, colour: int = GREY, most_lines: int = 4) -> None:
        """Words that are not the game's own: of any length, and in any case."""
        from .labels import Lettering

        lines = Lettering(self._kit).wrap(words[:120].upper(), self._kit.layout.width - 2)
        for line in lines[:most_lines]:
            self.line(line, colour)

    def footer(self) -> None:
        """Says that a player's button goes on."""
        kit, layout = self._kit, self._kit.layout
        y = layout.height - layout.line - layout.gap
        text = Text(kit, GREY, layout.mark + 3 * layout.gap, y)
        text.show(kit.texts.get("ok"))
        self.group.append(kit.marks.sprite(GOLD, layout.gap, y, marks.BUTTON))
        self.group.append(text.group)
