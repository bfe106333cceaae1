"""Composes each patch in one small buffer, and sends it straight to the panel."""

from __future__ import annotations

from struct import pack_into

from .canvas import Canvas
from .pictures import TINTED, Art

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


_COLUMNS = 0x2A
_ROWS = 0x2B
_WRITE = 0x2C


def on_the_wire(rgb: int) -> int:
    """RGB565, with the high byte first in memory."""
    return rgb >> 16 & 0xF8 | rgb >> 13 & 7 | rgb << 3 & 0xE000 | rgb << 5 & 0x1F00


class Painter(Canvas):
    """The buffer is as wide as a card of the grid. A larger patch is composed piece by piece."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel.width, panel.height)
        self._panel = panel
        self._fill_region = panel.fill_region
        self._turns = panel.rotation // 90
        self._window = bytearray(4)
        self._across = self.card
        self._down = 54 if self.large else 94  # which makes it as large as a save
        self._bitmap = panel.bitmap(self._across, self._down, 0x10000)
        self._pixels = self._sent = memoryview(self._bitmap)
        self._open = False
        self.art = Art(self.large)

    def begin(self, x: int, y: int, width: int, height: int, ground: int) -> None:
        if self._open:
            self.show()
        self._open = self._plain = True  # so far, only its ground
        self._verbs: list[tuple[Any, int, int, int, int, int]] | None = None
        self._x = x
        self._y = y
        self._w = width
        self._h = height
        self._ground = on_the_wire(ground)

    def again(self, x: int, y: int) -> None:
        if self._open:
            self.show()
        if self._plain or self._verbs:
            self._put_up(x - self._x, y - self._y)
        else:
            self._send(x, y, self._w, self._h)

    def show(self) -> None:
        if self._open:
            over = self._hovering
            if over and over[2] < self._x + self._w and over[3] < self._y + self._h:
                self.picture(over[0], over[1], over[2], over[3], over[4])
            self._open = False
            if self._verbs and not self._turns:
                self._in_pieces(self._x, self._y, self._w, self._h, 0, 0)  # a call less deep
            else:
                self._put_up(0, 0)

    def shed(self) -> None:
        self._open = False
        self.clear(None)
        self._verbs = None
        self.art.shed()

    def lend(self) -> memoryview:
        self.show()
        return self._pixels.cast("B")

    def _add(self, key: Any, x: int, y: int, a: int, b: int, right: int = 0x7FFF) -> None:
        """One verb, as `key`, `a` and `b`:

        a picture's key, its tint and its scale; a text's pages, its ink and 0; or a box's colour,
        inverted to be below zero, and its size. `right` is where it ends, if that is known, which
        spares the pieces beyond it.
        """
        if self._plain:
            self._start()
        if self._verbs is not None:
            self._verbs.append((key, x, y, a, b, x + a if b and key < 0 else right))
        elif not b:
            self._write(key, x, y, a)
        elif key < 0:
            self._fill(x, y, x + a, y + b, ~key)
        else:
            self._draw(self.art.place(key), x, y, a, b)

    def _start(self) -> None:
        """A patch that fits the buffer is drawn as its verbs come. Any other keeps them."""
        self._plain = False
        if self._turns or self._w > self._across or self._h > self._down:
            self._verbs = []
        else:
            self._bitmap.fill(self._ground)
            self._left = self._x
            self._top = self._y

    def _put_up(self, dx: int, dy: int) -> None:
        """Sends the patch, so far from where it was drawn."""
        x, y = self._x, self._y  # four at once would allocate
        w, h = self._w, self._h
        if self._turns:
            dx, dy, _, _ = self._turned(x + dx, y + dy, x + dx + w, y + dy + h)
            x, y, w, h = self._turned(x, y, x + w, y + h)
            dx, dy, w, h = dx - x, dy - y, w - x, h - y
        if self._verbs:
            self._in_pieces(x, y, w, h, dx, dy)
        elif not self._plain:
            self._close_up(w, h)
            self._send(x, y, w, h)
        elif w > 0:
            self._bitmap.fill(self._ground)
            rows = len(self._pixels) // w
            while h > 0:
                self._send(x + dx, y + dy, w, min(rows, h))
                y += rows
                h -= rows

    def _in_pieces(self, x: int, y: int, w: int, h: int, dx: int, dy: int) -> None:
        across, turned = min(w, self._across), self._turns
        for top in range(y, y + h, self._down):
            down = min(self._down, y + h - top)
            for left in range(x, x + w, across):
                # The last column overlaps the one before, which is quicker than a narrow one.
                self._left = left = min(left, x + w - across)
                self._top = top
                self._bitmap.fill(self._ground)
                for key, vx, vy, a, b, right in self._verbs or ():
                    if turned or (right > left and vx < left + across and vy < top + down):
                        if not b:
                            self._write(key, vx, vy, a)
                        elif key < 0:
                            self._fill(vx, vy, right, vy + b, ~key)
                        else:
                            self._draw(self.art.place(key), vx, vy, a, b)
                self._close_up(across, down)
                self._send(left + dx, top + dy, across, down)

    def _write(self, pages: bytearray, x: int, y: int, ink: int) -> None:
        raise NotImplementedError

    def _close_up(self, width: int, height: int) -> None:
        """The panel takes a narrow patch's rows with nothing between them."""
        pixels, stride = self._pixels, self._across
        for row in range(1, height if width < stride else 0):
            pixels[row * width : row * width + width] = pixels[row * stride : row * stride + width]

    def _draw(self, at: int, x: int, y: int, tint: int, scale: int) -> None:
        data = self.art.pictures
        left, top = x - self._left, y - self._top
        across, down = self._across, self._down
        right, bottom = left + data[at] * scale, top + data[at + 1] * scale
        if (right <= 0 or bottom <= 0) and not self._turns:
            return
        # The plainest loop that will do, since this is where the time goes.
        slow = scale > 1 or self._turns
        cut = left < 0 or top < 0 or right > across or bottom > down
        fill, bitmap = self._fill_region, self._bitmap
        at += 2
        while data[at]:
            ink = data[at + 1] | data[at + 2] << 8
            if ink == TINTED:
                ink = tint
            start = at + 3
            at = start + 4 * data[at]
            if slow:
                for n in range(start, at, 4):
                    x1, y1 = x + scale * data[n], y + scale * data[n + 1]
                    self._fill(x1, y1, x + scale * data[n + 2], y + scale * data[n + 3], ink)
            elif cut:
                for n in range(start, at, 4):
                    x1, x2 = left + data[n], left + data[n + 2]
                    if x2 > 0 and x1 < across:
                        y1, y2 = top + data[n + 1], top + data[n + 3]
                        if y2 > 0 and y1 < down:
                            x2 = x2 if x2 < across else across
                            y2 = y2 if y2 < down else down
                            fill(bitmap, x1 if x1 > 0 else 0, y1 if y1 > 0 else 0, x2, y2, ink)
            else:
                for n in range(start, at, 4):
                    x1 = left + data[n]
                    fill(bitmap, x1, top + data[n + 1], left + data[n + 2], top + data[n + 3], ink)

    def _fill(self, x1: int, y1: int, x2: int, y2: int, ink: int) -> None:
        if self._turns:
            x1, y1, x2, y2 = self._turned(x1, y1, x2, y2)
        left, top = self._left, self._top
        right, bottom = left + self._across, top + self._down
        x1 = x1 - left if x1 > left else 0
        y1 = y1 - top if y1 > top else 0
        x2 = (x2 if x2 < right else right) - left
        y2 = (y2 if y2 < bottom else bottom) - top
        if x1 < x2 and y1 < y2:
            self._fill_region(self._bitmap, x1, y1, x2, y2, ink)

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
            self._sent = self._pixels[: width * height]
        x += panel.left
        y += panel.top
        pack_into(">HH", window, 0, x, x + width - 1)
        panel.send(_COLUMNS, window)
        pack_into(">HH", window, 0, y, y + height - 1)
        panel.send(_ROWS, window)
        panel.send(_WRITE, self._sent)
