"""The canvas's buffer, as CircuitPython's `Bitmap` and `fill_region` make it.

Blinka's are a hundred times slower, and do not give their bytes.
"""

from array import array
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    _Pixels = array[int]
else:
    _Pixels = array


class Buffer(_Pixels):
    width = height = 0

    def fill(self, value: int) -> None:
        self[:] = _line(value, len(self))


def bitmap(width: int, height: int, _values: int) -> Buffer:
    if width & 1:
        raise ValueError("a chip pads odd rows, which would shear the picture")
    made = Buffer("H", bytes(2 * width * height))
    made.width, made.height = width, height
    return made


def fill_region(buffer: Buffer, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    width = buffer.width
    if not (0 <= x1 <= x2 <= width and 0 <= y1 <= y2 <= buffer.height):
        raise ValueError(f"{x1}, {y1} to {x2}, {y2} is outside the buffer")
    across, down, first = x2 - x1, y2 - y1, y1 * width + x1
    if across >= down:
        row = _line(value, across)
        for start in range(first, y2 * width, width):
            buffer[start : start + across] = row
    elif across:
        column, end = _line(value, down), y2 * width
        for start in range(first, first + across):
            buffer[start:end:width] = column


@lru_cache(4096)
def _line(value: int, length: int) -> _Pixels:
    return array("H", [value]) * length
