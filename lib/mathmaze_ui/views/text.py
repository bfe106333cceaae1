"""One line of words in a box."""

from __future__ import annotations

import displayio
from adafruit_display_text.label import Label

from ..colours import RGB

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit import Kit

# How many halves of the box's spare room go before the words.
LEFT = 0
MIDDLE = 1
RIGHT = 2


class Text(displayio.Group):
    def __init__(
        self, kit: Kit, colour: int, x: int, y: int, width: int, align: int = MIDDLE
    ) -> None:
        super().__init__(x=x, y=y)
        self.width = width
        self.height = kit.layout.line
        self.words = ""
        self._font = kit.font
        self._align = align
        self._colour = colour
        baseline = self.height - kit.font.descent - kit.layout.gap // 3
        self._label = Label(kit.font, color=RGB[colour], base_alignment=True, y=baseline)  # type: ignore[arg-type]
        self.append(self._label)

    def show(self, words: str) -> None:
        if words == self.words:
            return
        self.words = words
        # Emptied first, so that the old letters are not moved and then painted out.
        self._label.text = ""
        if self._align:
            self._label.x = (self.width - self._font.measure(words)) * self._align // 2
        self._label.text = words

    def paint(self, colour: int) -> None:
        if colour != self._colour:
            self._colour = colour
            self._label.color = RGB[colour]
