"""Composes each patch in one small buffer, and sends it straight to the panel."""

from __future__ import annotations

from struct import pack_into

from .art import TINTED, Art
from .canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    class Panel(Protocol):
        """A screen that takes RGB565, and the means to fill a buffer for it."""

        width: int
        height: int
        rotation: int
        left: int  # where the glass begins in the controller's memory
        top: int
        send: Callable[[int, Any], None]
        bitmap: Callable[[int, int, int], Any]
        fill_region: Callable[[Any, int, int, int, int, int], None]


_PIXELS = 1600  # a card of the grid
_FEWEST_PIXELS = 400
_COLUMNS = 0x2A
_ROWS = 0x2B
_WRITE = 0x2C


def on_the_wire(rgb: int) -> int:
    """RGB565, with the high byte first in memory."""
    return rgb >> 16 & 0xF8 | rgb >> 13 & 7 | rgb << 3 & 0xE000 | rgb << 5 & 0x1F00


class Painter(Canvas):
    def __init__(self, panel: Panel) -> None:
        super().__init__(panel.width, panel.height)
        self._panel = panel
        self._fill_region = panel.fill_region
        self._turns = panel.rotation // 90
        self._window = bytearray(4)
        self._pixels = _PIXELS
        self._bitmap = panel.bitmap(40, _PIXELS // 40, 0x10000)
        self._sent = memoryview(self._bitmap)
        self._open = False
        self.art = Art(self.large)

    def begin(self, x: int, y: int, width: int, height: int, ground: int) -> None:
        self.show()
        self._open = True
        self._plain = True  # so far, only its ground
        self._verbs: list[tuple[int, int, int, int, int]] | None = None
        self._x = x
        self._y = y
        self._w = width
        self._h = height
        self._ground = on_the_wire(ground)

    def again(self, x: int, y: int) -> None:
        self.show()
        if self._verbs:
            across, down = x - self._x, y - self._y
            self._verbs = [(v[0], v[1] + across, v[2] + down, v[3], v[4]) for v in self._verbs]
        self._x = x
        self._y = y
        self._put_up()

    def show(self) -> None:
        if self._open:
            over = self._hovering
            if over and over[2] < self._x + self._w and over[3] < self._y + self._h:
                self.picture(over[0], over[1], over[2], over[3], over[4])
            self._open = False
            self._put_up()

    def lend(self) -> memoryview:
        self.show()
        return self.art.lend()

    def tidy(self) -> None:
        self._pixels = _PIXELS  # the buffer may find its full room again

    def _add(self, key: int, x: int, y: int, a: int, b: int) -> None:
        """A picture's key with its tint and scale, or below zero a box's colour with its size."""
        if self._plain:
            self._plain = False
            w = self._w
            if w & 1 or self._turns or w * self._h > self._pixels or self._shape(w) < self._h:
                self._verbs = []
            else:
                self._start(self._x, self._y, w, self._h)
        if self._verbs is None:
            self._draw(key, x, y, a, b)
        else:
            self._verbs.append((key, x, y, a, b))

    def _put_up(self) -> None:
        x, y = self._x, self._y  # four at once would allocate
        w, h = self._w, self._h
        if self._turns:
            x, y, w, h = self._turned(x, y, x + w, y + h)
            w, h = w - x, h - y
        if self._verbs:
            self._in_pieces(x, y, w, h, self._verbs)
        elif not self._plain:
            self._send(x, y, w, h)
        elif w > 0:
            bitmap = self._bitmap
            bitmap.fill(self._ground)
            rows = bitmap.width * bitmap.height // w
            while h > 0:
                self._send(x, y, w, min(rows, h))
                y += rows
                h -= rows

    def _in_pieces(
        self, x: int, y: int, w: int, h: int, verbs: list[tuple[int, int, int, int, int]]
    ) -> None:
        """A line of words is cut into columns, so that few letters are cut with it."""
        widest = self._pixels // (h if h <= 52 else min(h, 40) if w > 64 else 1) & ~1
        columns = (w + widest - 1) // widest
        # A bitmap's rows are whole words, so the last column may overlap the one before.
        across = max(2, min(w & ~1, (w + columns - 1) // columns + 1 & ~1))
        rows = self._shape(across)
        for top in range(y, y + h, rows):
            down = min(rows, y + h - top)
            for left in range(x, x + w, across):
                left = min(left, x + w - across)
                self._start(left, top, across, down)
                for key, vx, vy, a, b in verbs:
                    self._draw(key, vx, vy, a, b)
                self._send(left, top, across, down)

    def _shape(self, width: int) -> int:
        """Makes the buffer that wide, in the room that it had. Returns its rows."""
        if self._bitmap.width != width:
            self._sent = memoryview(b"")
            self._bitmap.deinit()
            while True:
                try:
                    self._bitmap = self._panel.bitmap(width, self._pixels // width, 0x10000)
                    break
                except MemoryError:
                    # A crowded heap only makes for more pieces.
                    self._pixels = self._pixels * 3 // 4
                    if self._pixels < max(width, _FEWEST_PIXELS):
                        raise
        return self._bitmap.height  # type: ignore[no-any-return]

    def _start(self, x: int, y: int, width: int, height: int) -> None:
        self._bitmap.fill(self._ground)
        self._left = x
        self._top = y
        self._across = width
        self._down = height

    def _draw(self, key: int, x: int, y: int, a: int, b: int) -> None:
        if key < 0:
            self._fill(x, y, x + a, y + b, ~key)
            return
        if not self._turns and (x >= self._left + self._across or y >= self._top + self._down):
            return
        at, data = self.art.place(key), self.art.pictures
        left, top = x - self._left, y - self._top
        right, bottom = left + data[at] * b, top + data[at + 1] * b
        cut = b > 1 or left < 0 or top < 0 or right > self._across or bottom > self._down
        if self._turns:
            cut = True
        elif right <= 0 or bottom <= 0:
            return
        fill, bitmap = self._fill_region, self._bitmap
        at += 2
        while data[at]:
            colour = data[at + 1] | data[at + 2] << 8
            if colour == TINTED:
                colour = a
            start = at + 3
            at = start + 4 * data[at]
            if cut:
                for n in range(start, at, 4):
                    x1, y1 = x + b * data[n], y + b * data[n + 1]
                    self._fill(x1, y1, x + b * data[n + 2], y + b * data[n + 3], colour)
                continue
            for n in range(start, at, 4):
                x1, y1 = left + data[n], top + data[n + 1]
                fill(bitmap, x1, y1, left + data[n + 2], top + data[n + 3], colour)

    def _fill(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        if self._turns:
            x1, y1, x2, y2 = self._turned(x1, y1, x2, y2)
        x1 -= self._left
        x2 -= self._left
        if x2 > 0 and x1 < self._across:
            y1 -= self._top
            y2 -= self._top
            x1 = x1 if x1 > 0 else 0
            y1 = y1 if y1 > 0 else 0
            x2 = x2 if x2 < self._across else self._across
            y2 = y2 if y2 < self._down else self._down
            if x1 < x2 and y1 < y2:
                self._fill_region(self._bitmap, x1, y1, x2, y2, colour)

    def _turned(self, x1: int, y1: int, x2: int, y2: int) -> tuple[int, int, int, int]:
        """A box on a screen that the firmware rotates, as its panel sees it."""
        width, height = self.width, self.height
        for _ in range(self._turns):
            x1, y1, x2, y2 = height - y2, x1, height - y1, x2
            width, height = height, width
        return x1, y1, x2, y2

    def _send(self, x: int, y: int, width: int, height: int) -> None:
        panel, window = self._panel, self._window
        if len(self._sent) != width * height:
            self._sent = memoryview(self._bitmap)[: width * height]
        pack_into(">HH", window, 0, x + panel.left, x + panel.left + width - 1)
        panel.send(_COLUMNS, window)
        pack_into(">HH", window, 0, y + panel.top, y + panel.top + height - 1)
        panel.send(_ROWS, window)
        panel.send(_WRITE, self._sent)
