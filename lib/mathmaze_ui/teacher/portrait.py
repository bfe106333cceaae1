"""A pupil's picture, read from the drive. simulator/portraits draws them."""

from __future__ import annotations

import displayio
from bitmaptools import readinto

from ..folder import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..layout import Layout

GUEST = 0


def portrait_size(layout: Layout) -> int:
    return 42 if layout.art == "large" else 26


def portrait(layout: Layout, pupil: int, x: int, y: int) -> displayio.TileGrid:
    size = portrait_size(layout)
    bitmap, palette = displayio.Bitmap(size, size, 4), displayio.Palette(4)
    palette.make_transparent(0)
    with open(f"{FOLDER}/art/pupils_{layout.art}.bin", "rb") as file:
        # Three colours, and then the rows, four pixels a byte.
        file.seek(pupil * (9 + (size + 3) // 4 * size))
        for value in range(1, 4):
            palette[value] = int.from_bytes(file.read(3), "big")
        readinto(bitmap, file, 2)
    return displayio.TileGrid(bitmap, pixel_shader=palette, x=x, y=y)
