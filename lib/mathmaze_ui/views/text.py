"""One line of words, a sprite a letter.

A Label does the same, but its library takes an eighth of the heap, which a round cannot spare.
"""

from __future__ import annotations

import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit import Kit


class Text:
    def __init__(self, kit: Kit, colour: int, x: int, y: int, width: int = 0) -> None:
        """The words are centred in `width`, or start at `x` if there is none."""
        self.group = displayio.Group(x=x, y=y)
        self._font = kit.font
        self._colour = colour
        self._width = width
        self._words = ""

    def show(self, words: str) -> None:
        if words == self._words:
            return
        self._words = words
        font, group = self._font, self.group
        while len(group):
            group.pop()
        x = (self._width - font.measure(words)) // 2 if self._width else 0
        for letter in words:
            sheet, tile, top, advance = font.find(letter)
            if letter != " ":
                group.append(sheet.sprite(self._colour, x, top, tile))
            x += advance


def centred(kit: Kit, words: str, colour: int, y: int) -> displayio.Group:
    """Words that never change, in the middle of the screen."""
    text = Text(kit, colour, 0, y, kit.layout.width)
    text.show(words)
    return text.group
