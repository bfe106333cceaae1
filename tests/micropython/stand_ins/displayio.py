"""Desktop MicroPython has no displayio. These keep what they are given, and draw nothing."""


class Palette:
    def __init__(self, count):
        self._colours = [0] * count

    def __setitem__(self, index, rgb):
        self._colours[index] = rgb

    def make_transparent(self, index):
        pass

    make_opaque = make_transparent


class Bitmap:
    def __init__(self, width, height, values):
        self.width, self.height = width, height
        self._pixels = bytearray(width * height * (values // 2) // 8)


class TileGrid:
    hidden = False

    def __init__(
        self,
        bitmap,
        pixel_shader,
        x,
        y,
        tile_width=0,
        tile_height=0,
        default_tile=0,
        width=1,
        height=1,
    ):
        tile_width, tile_height = tile_width or bitmap.width, tile_height or bitmap.height
        self.bitmap, self.pixel_shader, self.tile_width = bitmap, pixel_shader, tile_width
        self.tile_height, self.x, self.y, self.width = tile_height, x, y, width
        self._tiles = bytearray(width * height)
        for place in range(width * height):
            self[place] = default_tile

    def __getitem__(self, place):
        return self._tiles[place]

    def __setitem__(self, place, tile):
        assert 0 <= tile < self.bitmap.width // self.tile_width
        self._tiles[place] = tile


class Group:
    def __init__(self, x=0, y=0, scale=1):
        self.x, self.y = x, y
        self._layers = []
        if not hasattr(type(self), "scale"):
            self.scale = scale

    def append(self, layer):
        self._layers.append(layer)

    def insert(self, place, layer):
        self._layers.insert(place, layer)

    def __getitem__(self, place):
        return self._layers[place]

    def remove(self, layer):
        self._layers.remove(layer)

    def pop(self, place=-1):
        return self._layers.pop(place)

    def __len__(self):
        return len(self._layers)

    def __contains__(self, layer):
        return layer in self._layers

    def __setitem__(self, place, layer):
        self._layers[place] = layer
