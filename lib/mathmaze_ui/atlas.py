"""Loads sheets of tiles from the art file, one at a time, as they are needed.

The file is lines of text, then pixels. A sheet's line says how far from the end it starts. It
may have several pages of one size, such as the moods of a face, and only one is read at a time.
"""

from __future__ import annotations

import displayio
from bitmaptools import readinto

from .colours import TINTED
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
            pixel_shader=TINTED[colour],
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

    def entry(self, name: str) -> str:
        with open(self._path, "rb") as file:
            return look_up(file, name)

    def load(self, name: str, page: int = 0, bitmap: displayio.Bitmap | None = None) -> Sheet:
        """Given another page's `bitmap`, it fills that: a crowded heap has no room for two."""
        with open(self._path, "rb") as file:
            start, width, height, count, bits = [int(n) for n in look_up(file, name).split()]
            if bitmap is None:
                bitmap = displayio.Bitmap(width * count, height, 1 << bits)
            file.seek(page * height * ((width * count * bits + 7) // 8) - start, 2)
            readinto(bitmap, file, bits)
        return Sheet(bitmap, width)
