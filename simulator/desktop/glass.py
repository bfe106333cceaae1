"""A screen's glass: it takes from Blinka the bytes that a panel would, and keeps the pixels."""

import struct

from PIL import Image

from .blinka import BusDisplay, FourWire, displayio

_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C


class Glass(FourWire):
    def __init__(self, width: int, height: int) -> None:
        self._size = (width, height)
        self._pixels = bytearray(2 * width * height)
        self._command = 0
        self._window = {_COLUMNS: (0, 0), _ROWS: (0, 0)}
        self.pixels_sent = 0
        self.display = BusDisplay(self, b"", width=width, height=height, auto_refresh=False)
        self.display.root_group = displayio.Group()
        # Blinka allows one display, and lists it only for its refresh thread.
        displayio.displays.clear()  # type: ignore[attr-defined]

    def picture(self) -> Image.Image:
        swapped = bytearray(len(self._pixels))
        swapped[0::2], swapped[1::2] = self._pixels[1::2], self._pixels[0::2]
        return Image.frombytes("RGB", self._size, bytes(swapped), "raw", "BGR;16")

    def _send(self, is_data: int, _chip_select: int, data: bytes) -> None:
        if not is_data:
            self._command = data[0]
        elif self._command == _PIXELS:
            self.pixels_sent += len(data) // 2
            (left, right), (top, bottom) = self._window[_COLUMNS], self._window[_ROWS]
            length = 2 * (right - left + 1)
            for row in range(bottom - top + 1):
                start = 2 * ((top + row) * self._size[0] + left)
                self._pixels[start : start + length] = data[row * length : (row + 1) * length]
        else:
            self._window[self._command] = struct.unpack(">HH", data)

    def _free(self) -> bool:
        return True

    def _begin_transaction(self) -> bool:
        return True

    def _end_transaction(self) -> None:
        pass
