"""A row of digits and signs that repaints only those that change."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..atlas import Sheet

# The target's sheet ends with the question mark.
SIGNS = " 0123456789?+-=#…"


class Strip:
    def __init__(self, sheet: Sheet, colour: int, x: int, y: int, length: int) -> None:
        self.sprite = sheet.sprite(colour, x, y, count=length)
        self.text = ""
        self._length = length

    def show(self, text: str) -> None:
        """Text that is too long loses its start, since a sum grows at its end."""
        if len(text) > self._length:
            text = "…" + text[1 - self._length :]
        old, sprite = self.text, self.sprite
        for place in range(max(len(text), len(old))):
            sign = text[place] if place < len(text) else " "
            if place >= len(old) or old[place] != sign:
                sprite[place] = SIGNS.find(sign)
        self.text = text
