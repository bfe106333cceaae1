"""Adafruit's Labels in our font, for the menus, which have the heap and want the anchors."""

from __future__ import annotations

from adafruit_display_text import wrap_text_to_pixels
from adafruit_display_text.label import Label

from ..colours import RGB

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..kit import Kit


# A loop over a text, and `chr`, make each letter a name, which stays on the heap for good. Six
# alphabets would fill its pools, so these two get their letters in other ways.


class Line(Label):
    def _update_text(self, new_text: str) -> None:
        letters: Any = [new_text[at : at + 1] for at in range(len(new_text))]
        super()._update_text(letters)
        self._text = new_text


def letter(code: int) -> str:
    if code < 0x80:
        return bytes([code]).decode()
    head = [0xC0 | code >> 6] if code < 0x800 else [0xE0 | code >> 12, 0x80 | code >> 6 & 63]
    return bytes(head + [0x80 | code & 63]).decode()


class Lettering:
    """A font as that library takes one. It is its own glyph, since a Label reads one at a time."""

    def __init__(self, kit: Kit) -> None:
        self._font = font = kit.font
        self.ascent = font.plain.height
        self.descent = font.tall.height - font.accent - self.ascent
        self.dx = 0

    def get_bounding_box(self) -> tuple[int, int]:
        return self._font.tall.width, self._font.tall.height

    def get_glyph(self, code: int) -> Lettering:
        sheet, self.tile_index, top, self.shift_x = self._font.find(letter(code))
        self.bitmap = sheet.bitmap
        self.width = 0 if code == 32 else sheet.width
        self.height = sheet.height
        self.dy = 0 if top else -self.descent
        return self

    def label(self, colour: int) -> Label:
        return Line(self, color=RGB[colour], base_alignment=True)  # type: ignore[arg-type]

    def wrap(self, words: str, width: int) -> list[str]:
        return [line for line in wrap_text_to_pixels(words, width, self) if line]  # type: ignore[arg-type]
