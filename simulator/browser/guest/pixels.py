"""A handheld's own canvas, on a panel that passes each box of pixels on to painter.ts."""

from __future__ import annotations

from array import array
from struct import unpack
from typing import TYPE_CHECKING, Any

from mathmaze_ui.canvas.handheld import HandheldCanvas

from .lists import cells, wrapped

if TYPE_CHECKING:
    from mathmaze_ui.canvas.canvas import Box

_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C


class _Bitmap(array):  # type: ignore[type-arg]
    width = height = 0

    def fill(self, colour: int) -> None:
        memoryview(self)[:] = _run(colour, len(self))


def _run(colour: int, length: int) -> Any:
    return array("H", [colour] * length)


class _Panel:
    rotation = left = top = 0

    def __init__(self, width: int, height: int, verbs: list[Any]) -> None:
        self.width, self.height = width, height
        self._verbs = verbs
        self._window: dict[int, tuple[int, ...]] = {}

    def bitmap(self, width: int, height: int, _colours: int) -> _Bitmap:
        made = _Bitmap("H", [0] * (width * height))
        made.width, made.height = width, height
        return made

    def fill_region(self, bitmap: _Bitmap, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        pixels, width, row = memoryview(bitmap), bitmap.width, _run(colour, x2 - x1)
        for start in range(y1 * width, y2 * width, width):
            pixels[start + x1 : start + x2] = row

    def send(self, command: int, data: Any) -> None:
        if command != _PIXELS:
            self._window[command] = unpack(">HH", data)
            return
        (left, right), (top, bottom) = self._window[_COLUMNS], self._window[_ROWS]
        sent = bytes(data).hex()
        self._verbs.append(("pixels", left, top, right - left + 1, bottom - top + 1, sent))


class PixelCanvas(HandheldCanvas):
    def __init__(self, width: int, height: int, verbs: list[Any], words: list[str]) -> None:
        panel: Any = _Panel(width, height, verbs)
        super().__init__(panel)
        self._written = words

    def text(self, words: str, x: int, y: int, colour: int, width: int = 0) -> None:
        self._written.append(words)
        super().text(words, x, y, colour, width)

    def wrap(self, words: str, width: int) -> list[str]:
        return wrapped(self.measure, words, width)

    def cells(self, box: Box, across: int, down: int) -> list[Box]:
        return cells(box, across, down)
