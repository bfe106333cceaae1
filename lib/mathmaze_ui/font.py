"""Our capitals, as a font that `adafruit_display_text` takes.

The firmware's own font has no Cyrillic, and `adafruit_bitmap_font` costs 20 KB of heap.
"""

from __future__ import annotations

from .folder import look_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .atlas import Atlas


class Font:
    """It is its own glyph too: a Label reads each glyph before it asks for the next."""

    def __init__(self, atlas: Atlas) -> None:
        self.letters = look_up(atlas.index, "order")
        self._advances = look_up(atlas.index, "advances").encode()
        self._plain = atlas.load("letters")
        self._tall = atlas.load("tall_letters")
        self._plain_count = self._plain.bitmap.width // self._plain.width
        self.ascent = self._plain.height
        self.descent = (self._tall.height - self.ascent) // 3
        self.dx = 0
        self.get_glyph(32)

    def get_bounding_box(self) -> tuple[int, int]:
        return self._tall.width, self._tall.height

    def _place(self, letter: str) -> int:
        place = self.letters.find(letter)
        return place if place >= 0 else self.letters.find("?")

    def get_glyph(self, code: int) -> Font:
        place = self._place(chr(code))
        plain = place < self._plain_count
        sheet = self._plain if plain else self._tall
        self.bitmap = sheet.bitmap
        self.tile_index = place if plain else place - self._plain_count
        self.width = 0 if code == 32 else sheet.width
        self.height = sheet.height
        self.dy = 0 if plain else -self.descent
        self.shift_x = self._advances[place] - 48
        return self

    def measure(self, text: str) -> int:
        return sum([self._advances[self._place(letter)] - 48 for letter in text])
