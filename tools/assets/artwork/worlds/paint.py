"""A pen that takes colours as 0xRRGGBB."""

from collections.abc import Callable

from PIL import Image

from ..pen import Pen

INK, WHITE, GOLD, RED, BROWN = 0x201830, 0xFFFFFF, 0xFFD020, 0xE83838, 0x905828

Colour = Callable[[int], int]
Drawing = Callable[[Pen, Colour], None]


def painted(drawing: Drawing, width: int, height: int) -> Image.Image:
    colours: list[int] = []

    def value(rgb: int) -> int:
        if rgb not in colours:
            colours.append(rgb)
        return 1 + colours.index(rgb)

    pen = Pen(width, height)
    drawing(pen, value)
    image = pen.pixels(1 + len(colours))
    image.putpalette(bytes(4) + b"".join(rgb.to_bytes(3) + b"\xff" for rgb in colours), "RGBA")
    return image.convert("RGBA")
