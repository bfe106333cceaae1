"""Groups, tiles and their pictures. Each lists itself for the painter, as six numbers."""

from __future__ import annotations

from array import array
from typing import Any

from uctypes import addressof  # type: ignore[import-not-found]

CLEAR = -1


class Palette:
    def __init__(self, color_count: int) -> None:
        self._rgb = [0] * color_count
        self.shown = array("i", self._rgb)
        self.address = addressof(self.shown)

    def __len__(self) -> int:
        return len(self._rgb)

    def __getitem__(self, index: int) -> int:
        return self._rgb[index]

    def __setitem__(self, index: int, rgb: int) -> None:
        self._rgb[index] = rgb
        if self.shown[index] != CLEAR:
            self.shown[index] = rgb

    def make_transparent(self, index: int) -> None:
        self.shown[index] = CLEAR

    def make_opaque(self, index: int) -> None:
        self.shown[index] = self._rgb[index]


class Bitmap:
    """Packed as the art files are: rows of whole bytes, with the first pixel in the low bits."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        self.width = width
        self.height = height
        self.bits_per_value = min([bits for bits in (1, 2, 4, 8) if value_count <= 1 << bits])
        self.stride = (width * self.bits_per_value + 7) // 8
        self.pixels = bytearray(self.stride * height)
        self._facts = array("i", (width, self.bits_per_value, self.stride, addressof(self.pixels)))
        self.address = addressof(self._facts)


class TileGrid:
    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        self.bitmap = bitmap
        self.pixel_shader = pixel_shader
        self.width, self.height = width, height
        self.tile_width = tile_width or bitmap.width
        self.tile_height = tile_height or bitmap.height
        self.x, self.y = x, y
        self.hidden = self.flip_x = self.flip_y = self.transpose_xy = False
        self._tiles = array("H", [default_tile] * (width * height))
        sizes = (self.tile_width, self.tile_height, width, height)
        self._facts = array("i", sizes + (addressof(self._tiles),))
        self._address = addressof(self._facts)

    def __getitem__(self, where: int | tuple[int, int]) -> int:
        return self._tiles[where if isinstance(where, int) else where[1] * self.width + where[0]]

    def __setitem__(self, where: int | tuple[int, int], tile: int) -> None:
        self._tiles[where if isinstance(where, int) else where[1] * self.width + where[0]] = tile

    def list_in(self, add: Any, x: int, y: int, scale: int) -> None:
        add(scale | self.flip_x << 8 | self.flip_y << 9 | self.transpose_xy << 10)
        add(x + self.x * scale)
        add(y + self.y * scale)
        add(self._address)
        add(self.bitmap.address)
        add(self.pixel_shader.address)


class Group:
    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self.x, self.y = x, y
        self.hidden = False
        # Not `scale` itself, which a Label overrides.
        self._own_scale = scale
        self._layers: list[Any] = []

    @property
    def scale(self) -> int:
        return self._own_scale

    @scale.setter
    def scale(self, scale: int) -> None:
        self._own_scale = scale

    def append(self, layer: Any) -> None:
        self._layers.append(layer)

    def insert(self, place: int, layer: Any) -> None:
        self._layers.insert(place, layer)

    def index(self, layer: Any) -> int:
        return self._layers.index(layer)

    def remove(self, layer: Any) -> None:
        self._layers.remove(layer)

    def pop(self, place: int = -1) -> Any:
        return self._layers.pop(place)

    def __len__(self) -> int:
        return len(self._layers)

    def __contains__(self, layer: Any) -> bool:
        return layer in self._layers

    def __getitem__(self, place: int) -> Any:
        return self._layers[place]

    def __setitem__(self, place: int, layer: Any) -> None:
        self._layers[place] = layer

    def __delitem__(self, place: int) -> None:
        del self._layers[place]

    def list_in(self, add: Any, x: int, y: int, scale: int) -> None:
        x, y, scale = x + self.x * scale, y + self.y * scale, scale * self._own_scale
        for layer in self._layers:
            if not layer.hidden:
                layer.list_in(add, x, y, scale)
