"""Groups, tiles and their pictures."""

from __future__ import annotations

from array import array

from uctypes import addressof  # type: ignore[import-not-found]

from .layer import GROUP, NEXT, TILES, Layer, number, part

CLEAR = -1
_FIRST = 5  # the place in a group's row for the address of its first layer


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

    _fillings = 0

    def __init__(self, width: int, height: int, value_count: int) -> None:
        self.width = width
        self.height = height
        self.bits_per_value = min([bits for bits in (1, 2, 4, 8) if value_count <= 1 << bits])
        self.stride = (width * self.bits_per_value + 7) // 8
        self.pixels = bytearray(self.stride * height)
        self._row = array("i", (width, self.bits_per_value, self.stride, addressof(self.pixels), 0))
        self.address = addressof(self._row)

    def changed(self) -> None:
        """Its new pixels get a number that no bitmap's had before, by which the painter knows."""
        Bitmap._fillings += 1
        self._row[-1] = Bitmap._fillings


class TileGrid(Layer):
    pixel_shader = part(5)
    bitmap = part(6)
    flip_x = number(7, bool)
    flip_y = number(8, bool)
    transpose_xy = number(9, bool)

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
        self.width, self.height = width, height
        self.tile_width = tile_width or bitmap.width
        self.tile_height = tile_height or bitmap.height
        self._tiles = array("i", [default_tile] * (width * height))
        sizes = (self.tile_width, self.tile_height, width, height)
        super().__init__(TILES, x, y, 0, 0, False, False, False, addressof(self._tiles), *sizes)
        self.pixel_shader = pixel_shader
        self.bitmap = bitmap

    def __getitem__(self, where: int | tuple[int, int]) -> int:
        return self._tiles[where if isinstance(where, int) else where[1] * self.width + where[0]]

    def __setitem__(self, where: int | tuple[int, int], tile: int) -> None:
        self._tiles[where if isinstance(where, int) else where[1] * self.width + where[0]] = tile


class Group(Layer):
    scale = number(6)

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__(GROUP, x, y, 0, scale)
        self._layers: list[Layer] = []

    def append(self, layer: Layer) -> None:
        self.insert(len(self._layers), layer)

    def insert(self, place: int, layer: Layer) -> None:
        self._layers.insert(place, layer)
        place = self._layers.index(layer)
        self._link(place)
        self._link(place + 1)

    def index(self, layer: Layer) -> int:
        return self._layers.index(layer)

    def remove(self, layer: Layer) -> None:
        self.pop(self._layers.index(layer))

    def pop(self, place: int = -1) -> Layer:
        layer = self._layers.pop(place)
        self._link(place % (len(self._layers) + 1))
        return layer

    def __len__(self) -> int:
        return len(self._layers)

    def __contains__(self, layer: Layer) -> bool:
        return layer in self._layers

    def __getitem__(self, place: int) -> Layer:
        return self._layers[place]

    def __setitem__(self, place: int, layer: Layer) -> None:
        place %= len(self._layers)
        self.pop(place)
        self.insert(place, layer)

    def __delitem__(self, place: int) -> None:
        self.pop(place)

    def _link(self, place: int) -> None:
        """The painter goes from the group to its first layer, and from each layer to the next."""
        address = self._layers[place].address if place < len(self._layers) else 0
        if place:
            self._layers[place - 1].row[NEXT] = address
        else:
            self.row[_FIRST] = address
