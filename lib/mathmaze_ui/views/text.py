"""One line of words.

A Label does the same, but its library takes a tenth of the heap, which a round cannot spare.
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

    def show(self, words: str, colour: int | None = None, x: int = 0) -> None:
        """A `colour` stays for later words, and `x` indents these."""
        if colour is not None:
            self._colour = colour
        elif words == self._words:
            return
        self._words = words
        font, group = self._font, self.group
        while len(group):
            group.pop()
        if self._width:
            x = (self._width - font.measure(words)) // 2
        # Letters that sit a whole tile apart share a sprite, which halves their heap.
        run: list[int] = []
        for place in range(len(words)):
            letter = words[place : place + 1]  # a loop over a string would intern each letter
            sheet, tile, top, advance = font.find(letter)
            if letter != " ":
                run.append(tile)
            following = words[place + 1 : place + 2].strip()
            joins = following and advance == sheet.width and font.find(following)[0] is sheet
            if run and not joins:
                sprite = sheet.sprite(
                    self._colour, x - (len(run) - 1) * sheet.width, top, 0, len(run)
                )
                for at, tile in enumerate(run):
                    sprite[at] = tile
                group.append(sprite)
                run = []
            x += advance


def centred(kit: Kit, words: str, colour: int, y: int) -> displayio.Group:
    """Words that never change, in the middle of the screen."""
    text = Text(kit, colour, 0, y, kit.layout.width)
    text.show(words)
    return text.group
