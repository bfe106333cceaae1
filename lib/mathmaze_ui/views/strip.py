"""A row of digits and signs that repaints only those that change."""

from __future__ import annotations

from .shapes import reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..atlas import Sheet

# The target's sheet ends with the question mark.
SIGNS = " 0123456789?+-=#…☹"


class Strip:
    def __init__(self, sheet: Sheet, colour: int, x: int, y: int, length: int) -> None:
        self.sprite = sheet.sprite(colour, x, y, count=length)
        self.sprite.hidden = True
        self.text = self.whole = ""
        self.room = length

    def show(self, text: str) -> None:
        """A sum that is too long loses whole terms from its start, since it grows at its end."""
        self.whole = text
        if len(text) > self.room:
            text = "…" + text[1 - self.room :].lstrip("0123456789")
        old, sprite = self.text, self.sprite
        new = text + " " * (len(old) - len(text))
        for place in range(len(old) if text.startswith(old) else 0, len(new)):
            sign = new[place : place + 1]
            if sign != old[place : place + 1]:
                sprite[place] = SIGNS.find(sign)
        self.text = text
        reveal(sprite, text != "")  # a blank place costs as much to paint as a digit
