"""Our capitals. The firmware's font has no Cyrillic, and `adafruit_bitmap_font` costs 20 KB."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .atlas import Atlas, Sheet

# Wide and accented letters come in small sheets, since a language uses few of them.
TALL_A_SHEET = 9


class Font:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self.letters = atlas.entry("order")
        self._advances = atlas.entry("advances").encode()
        self.plain = atlas.load("letters")
        self.tall = atlas.load("tall")
        self._tall = {0: self.tall}
        self._plain_count = self.plain.bitmap.width // self.plain.width
        # A tall tile has room for an accent above a plain letter, and half as much below.
        self.accent = (self.tall.height - self.plain.height + 1) * 2 // 3

    def forget(self) -> None:
        self._tall = {0: self.tall}

    def find(self, letter: str) -> tuple[Sheet, int, int, int]:
        """A letter's sheet and tile, its top within a line, and how far it moves the pen."""
        if letter == " ":
            return self.plain, 0, self.accent, self.plain.height // 2
        place = self.letters.find(letter)
        if place < 0:
            place = self.letters.find("?")
        advance = self._advances[place] - 48
        if place < self._plain_count:
            return self.plain, place, self.accent, advance
        sheet, tile = divmod(place - self._plain_count, TALL_A_SHEET)
        if sheet not in self._tall:
            self._tall[sheet] = self._atlas.load("tall", sheet)
        return self._tall[sheet], tile, 0, advance

    def measure(self, words: str) -> int:
        return sum([self.find(words[at : at + 1])[3] for at in range(len(words))])
