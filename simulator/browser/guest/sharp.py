"""The page's own canvas. It lists its verbs, and painter.ts carries them out at any resolution."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import host  # type: ignore[import-not-found]

from mathmaze_ui.canvas.canvas import Canvas
from mathmaze_ui.canvas.pictures import TINTED, Art

from .lists import cells, wrapped

if TYPE_CHECKING:
    from mathmaze_ui.canvas.canvas import Box


class SharpCanvas(Canvas):
    fingers = True

    def __init__(self, width: int, height: int, verbs: list[Any], words: list[str]) -> None:
        """It adds to both lists. `words` are all that it writes."""
        super().__init__(width, height)
        self._add = verbs.append
        self._words = words
        self._art = Art(True)
        self._sizes: dict[tuple[str, int], tuple[int, int]] = {}
        self._widths: dict[str, int] = {}

    def clear(self, ground: int | None = 0) -> None:
        super().clear(ground)
        self.hover("")

    def hover(self, sheet: str, page: int = 0, x: int = 0, y: int = 0, tint: int = 0) -> None:
        if sheet:
            self.size_of(sheet, page)
        self._add(("hover", sheet, page, x, y, tint))

    def begin(self, x: int, y: int, width: int, height: int, ground: int) -> None:
        self._add(("begin", x, y, width, height, ground))

    def again(self, x: int, y: int) -> None:
        self._add(("again", x, y))

    def show(self) -> None:
        """A turn may paint many times, and the page takes all its verbs at once."""

    def box(self, x: int, y: int, width: int, height: int, colour: int, radius: int = 0) -> None:
        self._add(("box", x, y, width, height, colour, radius))

    def picture(self, sheet: str, page: int, x: int, y: int, tint: int = 0, scale: int = 1) -> None:
        self.size_of(sheet, page)
        self._add(("picture", sheet, page, x, y, tint, scale))

    def size_of(self, sheet: str, page: int = 0) -> tuple[int, int]:
        return self._sizes.get((sheet, page)) or self._introduce(sheet, page)

    def _introduce(self, sheet: str, page: int) -> tuple[int, int]:
        """Tells the painter of a picture's boxes, the first time that it is met."""
        at, data = self._art.place(self._art.sheet(sheet) + 2 * page), self._art.pictures
        size = self._sizes[sheet, page] = (data[at], data[at + 1])
        layers = []
        at += 2
        while data[at]:
            tinted = data[at + 1] | data[at + 2] << 8 == TINTED
            colour, end = data[at + 1] << 8 | data[at + 2], at + 3 + 4 * data[at]
            layers.append((None if tinted else colour, list(data[at + 3 : end])))
            at = end
        self._add(("learn", sheet, page, size[0], size[1], layers))
        return size

    def number(self, figures: str, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._add(("number", figures, (x, y, width, height), colour))

    def text(self, words: str, x: int, y: int, colour: int, width: int = 0) -> None:
        self._words.append(words)
        self._add(("text", words, x, y, colour, width))

    def measure(self, words: str) -> int:
        if words not in self._widths:
            self._widths[words] = host.measure(words)
        return self._widths[words]

    def wrap(self, words: str, width: int) -> list[str]:
        return wrapped(self.measure, words, width)

    def cells(self, box: Box, across: int, down: int) -> list[Box]:
        return cells(box, across, down)
