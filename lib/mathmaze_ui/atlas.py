"""Loads sheets of tiles from the art file, one at a time, as they are needed.

The file is two bytes of length, an index of that length, and the pixels.
"""

from __future__ import annotations

import displayio
from bitmaptools import readinto

from .colours import tinted
from .folder import FOLDER, look_up


class Sheet:
    def __init__(self, bitmap: displayio.Bitmap, width: int) -> None:
        self.bitmap = bitmap
        self.width = width
        self.height = bitmap.height

    def sprite(
        self, colour: int, x: int, y: int, tile: int = 0, count: int = 1
    ) -> displayio.TileGrid:
        """A row of `count` tiles."""
        return displayio.TileGrid(
            self.bitmap,
            pixel_shader=tinted(colour),
            width=count,
            tile_width=self.width,
            tile_height=self.height,
            default_tile=tile,
            x=x,
            y=y,
        )


class Atlas:
    def __init__(self, size: str) -> None:
        self._path = f"{FOLDER}/art/{size}.bin"
        with open(self._path, "rb") as file:
            self.index = file.read(int.from_bytes(file.read(2), "little"))

    def load(self, name: str) -> Sheet:
        start, width, height, count, bits = [int(n) for n in look_up(self.index, name).split()]
        bitmap = displayio.Bitmap(width * count, height, 1 << bits)
        with open(self._path, "rb") as file:
            file.seek(2 + len(self.index) + start)
            readinto(bitmap, file, bits)
        return Sheet(bitmap, width)
