"""The handheld's canvas: every verb comes down to boxes for the painter."""

from __future__ import annotations

from .painter import Painter, on_the_wire
from .pictures import FIGURES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .canvas import Box
    from .painter import Panel

_SPACE = 32
_UNKNOWN = 31  # the question mark
_FIRST_LETTER = 65  # after the 65 from the space to the backtick


def _add_box(canvas: Any, x1: int, y1: int, x2: int, y2: int, ink: int) -> None:
    """As `fill_region`, from the patch's corner."""
    if x1 < x2 and y1 < y2:
        canvas._add(~ink, canvas._x + x1, canvas._y + y1, x2 - x1, y2 - y1)


class HandheldCanvas(Painter):
    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        art = self.art
        self._letters = art.sheet("letters")
        self._figures = art.sheet("figures")
        self._advances = art.entry("advances").encode()
        self._others = art.entry("others").encode()  # the letters beyond ASCII, three bytes each
        self._figure_sizes = bytes([int(size) for size in art.entry("figure_sizes").split()])

    def box(self, x: int, y: int, width: int, height: int, colour: int, radius: int = 0) -> None:
        ink, cut = on_the_wire(colour), (radius + 1) // 3
        if self._plain and 3 * width * height > 2 * self._w * self._h:
            self._rim(x - self._x, y - self._y, width, height, ink, cut)
            return
        if height > 2 * cut:
            self._add(~ink, x, y + cut, width, height - 2 * cut)
        if cut:
            self._add(~ink, x + cut, y, width - 2 * cut, cut)
            self._add(~ink, x + cut, y + height - cut, width - 2 * cut, cut)

    def _rim(self, left: int, top: int, width: int, height: int, ink: int, cut: int) -> None:
        """A box that nearly fills its patch becomes the ground, which is twenty times as quick."""
        rim, self._ground = self._ground, ink
        self._start()
        w, h = self._w, self._h
        right, bottom = left + width, top + height
        whole = self._verbs is None and left >= 0 and top >= 0 and right <= w and bottom <= h
        fill, bitmap = self._fill_region if whole else _add_box, self._bitmap if whole else self
        fill(bitmap, 0, 0, w, top, rim)
        fill(bitmap, 0, bottom, w, h, rim)
        fill(bitmap, 0, top, left, bottom, rim)
        fill(bitmap, right, top, w, bottom, rim)
        if cut:
            fill(bitmap, left, top, left + cut, top + cut, rim)
            fill(bitmap, right - cut, top, right, top + cut, rim)
            fill(bitmap, left, bottom - cut, left + cut, bottom, rim)
            fill(bitmap, right - cut, bottom - cut, right, bottom, rim)

    def picture(self, sheet: str, page: int, x: int, y: int, tint: int = 0, scale: int = 1) -> None:
        self._add(self.art.sheet(sheet) + 2 * page, x, y, on_the_wire(tint), scale)

    def size_of(self, sheet: str, page: int = 0) -> tuple[int, int]:
        art = self.art
        at = art.place(art.sheet(sheet) + 2 * page)
        return art.pictures[at], art.pictures[at + 1]

    def number(self, figures: str, x: int, y: int, width: int, height: int, colour: int) -> None:
        sizes, share, size = self._figure_sizes, width // (len(figures) or 1), 0
        # Narrow digits that touch are hard to read.
        widest = share - (len(figures) > (1 if share == 6 and height > 10 else 2))
        while size + 2 < len(sizes) and (sizes[size] > widest or sizes[size + 1] > height):
            size += 2
        first, colour = self._figures + size * len(FIGURES), on_the_wire(colour)
        x += (width - share * len(figures) + share - sizes[size] + 1) // 2
        y += (height - sizes[size + 1]) // 2
        for figure in figures:
            if figure != " ":
                self._add(first + 2 * FIGURES.find(figure), x, y, colour, 1, x + share + 1)
            x += share

    def text(self, words: str, x: int, y: int, colour: int, width: int = 0) -> None:
        pages = self._pages(words)
        if width:
            x += (width - self._width_of(pages)) // 2
        self._add(pages, x, y, on_the_wire(colour), 0)

    def _write(self, pages: bytearray, x: int, y: int, ink: int) -> None:
        advances, left = self._advances, self._left
        for page in pages:
            right = x + advances[page] - 48
            if page and (self._turns or (right > left and x < left + self._across)):
                self._draw(self.art.place(self._letters + 2 * page), x, y, ink, 1)
            x = right

    def measure(self, words: str) -> int:
        return self._width_of(self._pages(words))

    def _width_of(self, pages: bytearray) -> int:
        advances, width = self._advances, 0
        for page in pages:
            width += advances[page] - 48
        return width

    def _pages(self, words: str) -> bytearray:
        # By their bytes, since a loop over a text makes each letter a name, for good.
        data = words.encode()
        pages, at, count = bytearray(len(words)), 0, 0
        while at < len(data):
            size, page = 1, data[at] - _SPACE
            if not 0 <= page < _FIRST_LETTER:
                size += (data[at] >= 0xC0) + (data[at] >= 0xE0) + (data[at] >= 0xF0)
                other = self._others.find(data[at : at + size]) if size > 1 else -1
                page = _UNKNOWN if other < 0 else _FIRST_LETTER + other // 3
            pages[count] = page
            count += 1
            at += size
        return pages

    # Adafruit's libraries are too large for a round, so they come and go with the screen that asks.

    def wrap(self, words: str, width: int) -> list[str]:
        from .wrapping import wrapped

        return wrapped(self, words, width)

    def cells(self, box: Box, across: int, down: int) -> list[Box]:
        from .listing import cells

        return cells(box, across, down)
