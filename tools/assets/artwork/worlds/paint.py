"""A pen that takes colours as 0xRRGGBB, and the palette that it gathers them in."""

from collections.abc import Callable

from PIL import Image

from ..pen import Pen

INK, WHITE, GOLD, RED, BROWN = 0x201830, 0xFFFFFF, 0xFFD020, 0xE83838, 0x905828
_MOST_COLOURS = 16

Colour = Callable[[int], int]
Drawing = Callable[[Pen, Colour], None]


class Paints:
    def __init__(self, *first: int) -> None:
        """Colour 0 is clear, and `first` follow it."""
        self.colours = [0, *first]

    def value(self, rgb: int) -> int:
        if rgb not in self.colours[1:]:
            self.colours.append(rgb)
        assert len(self.colours) <= _MOST_COLOURS
        return self.colours.index(rgb, 1)

    def paint(self, drawing: Drawing, width: int, height: int) -> Image.Image:
        pen = Pen(width, height)
        drawing(pen, self.value)
        return pen.pixels(len(self.colours))

    def line(self) -> str:
        return " ".join(f"{rgb:x}" for rgb in self.colours)
