"""A screen's glass: it takes the bytes that a panel would, and keeps the pixels."""

import struct
from collections.abc import Callable
from typing import Any

from PIL import Image

from .blinka import BusDisplay, FourWire, displayio
from .buffer import bitmap, fill_region

_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C
_MOST_UNLAID = 2000


class Glass:
    """It is the canvas's `Panel`. Its `display` is for the words of a damaged drive."""

    rotation = left = top = 0

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.send: Callable[[int, Any], None] = self._take
        self.bitmap: Callable[[int, int, int], Any] = bitmap
        self.fill_region: Callable[[Any, int, int, int, int, int], None] = fill_region
        self._pixels = bytearray(2 * width * height)
        self._window = {_COLUMNS: (0, 0), _ROWS: (0, 0)}
        # Most are covered by a later one before anyone looks, so they are laid only then.
        self._unlaid: dict[tuple[int, int, int, int], bytes] = {}
        self.pixels_sent = 0
        self.display = BusDisplay(
            _Bus(self._take), b"", width=width, height=height, auto_refresh=False
        )
        self.display.root_group = displayio.Group()
        # Blinka allows one display, and lists it only for its refresh thread.
        displayio.displays.clear()  # type: ignore[attr-defined]

    def picture(self) -> Image.Image:
        self._lay()
        swapped = bytearray(len(self._pixels))
        swapped[0::2], swapped[1::2] = self._pixels[1::2], self._pixels[0::2]
        return Image.frombytes("RGB", (self.width, self.height), bytes(swapped), "raw", "BGR;16")

    def _take(self, command: int, data: Any) -> None:
        if command != _PIXELS:
            self._window[command] = struct.unpack(">HH", data)
            return
        (left, right), (top, bottom) = self._window[_COLUMNS], self._window[_ROWS]
        pixels, box = bytes(data), (left, top, right, bottom)
        if not (right < self.width and bottom < self.height):
            raise ValueError(f"a patch reaches beyond the glass, to {right}, {bottom}")
        self.pixels_sent += len(pixels) // 2
        self._unlaid.pop(box, None)
        self._unlaid[box] = pixels
        if len(self._unlaid) > _MOST_UNLAID:
            self._lay()

    def _lay(self) -> None:
        for (left, top, right, bottom), pixels in self._unlaid.items():
            start, length = 2 * (top * self.width + left), 2 * (right - left + 1)
            for at in range(0, length * (bottom - top + 1), length):
                self._pixels[start : start + length] = pixels[at : at + length]
                start += 2 * self.width
        self._unlaid.clear()


class _Bus(FourWire):
    def __init__(self, take: Callable[[int, bytes], None]) -> None:
        self._take = take
        self._command = 0

    def _send(self, is_data: int, _chip_select: int, data: bytes) -> None:
        if is_data:
            self._take(self._command, data)
        else:
            self._command = data[0]

    def _free(self) -> bool:
        return True

    def _begin_transaction(self) -> bool:
        return True

    def _end_transaction(self) -> None:
        pass
