"""The canvas's buffer, as CircuitPython's `Bitmap` and `fill_region` make it.

Blinka's are a hundred times slower, and do not give their bytes.
"""

from array import array
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    _Pixels = array[int]
else:
    _Pixels = array


class Buffer(_Pixels):
    width = height = 0

    def fill(self, value: int) -> None:
        self[:] = array("H", [value]) * len(self)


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
    row, length = array("H", [value]) * (x2 - x1), x2 - x1
    for start in range(y1 * width + x1, y2 * width, width) if length else ():
        buffer[start : start + length] = row
