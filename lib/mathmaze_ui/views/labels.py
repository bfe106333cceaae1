"""Adafruit's Labels in our font, for the menus, which have the heap and want the anchors."""

from __future__ import annotations

from adafruit_display_text import wrap_text_to_pixels
from adafruit_display_text.label import Label

from ..colours import RGB

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit import Kit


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
        sheet, self.tile_index, top, self.shift_x = self._font.find(chr(code))
        self.bitmap = sheet.bitmap
        self.width = 0 if code == 32 else sheet.width
        self.height = sheet.height
        self.dy = 0 if top else -self.descent
        return self

    def label(self, colour: int) -> Label:
        return Label(self, color=RGB[colour], base_alignment=True)  # type: ignore[arg-type]

    def wrap(self, words: str, width: int) -> list[str]:
        return [line for line in wrap_text_to_pixels(words, width, self) if line]  # type: ignore[arg-type]
