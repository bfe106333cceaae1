"""The journey's art file. Its pictures have 16 colours: their world's, or those that all share."""

from __future__ import annotations

import displayio

from ..atlas import Atlas
from ..views.shapes import block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from vectorio import Rectangle

# A world's palette starts with these.
GROUND = 1
ROAD = 2
PAPER = 3
WALL = 4

# The pages of "walker".
STANDING = 0
STRIDE = 1  # and the next
CHEERING = 3

# Of "stone".
SHUT = 0
OPEN = 1
SOLVED = 2  # and one more for each star

# Of "prize".
STAR = 0
UNSOLVED = 1
SOLVED_PLAINLY = 2

# The tiles of "needs".
KEY = 0
DOOR = 1
FOOTPRINT = 2
MET = 3

VIEWS = 3  # a world's pages of "view". It has two of "goal", the upper half and the lower.


class Pictures:
    def __init__(self, size: str, world: int) -> None:
        self.atlas = Atlas("journey_" + size)
        self.world = world
        self.shared = self._palette(0)
        self.colours = self._palette(world)

    def _palette(self, world: int) -> displayio.Palette:
        colours = self.atlas.entry(f"colours{world}").split()
        palette = displayio.Palette(len(colours))
        for place, rgb in enumerate(colours):
            palette[place] = int(rgb, 16)
        palette.make_transparent(0)
        return palette

    def paint(self, colour: int, x: int, y: int, width: int, height: int) -> Rectangle:
        """A patch in one of the world's colours."""
        shape = block(colour, x, y, width, height)
        shape.pixel_shader = self.colours
        return shape

    def load(self, name: str, page: int) -> displayio.Bitmap:
        return self.atlas.load(name, page).bitmap

    def stand(
        self, bitmap: displayio.Bitmap, x: int, y: int, own: bool = False
    ) -> displayio.TileGrid:
        """A picture with the middle of its foot at that place; `own` is in the world's colours."""
        palette = self.colours if own else self.shared
        return displayio.TileGrid(
            bitmap, pixel_shader=palette, x=x - bitmap.width // 2, y=y - bitmap.height
        )

    def raise_goal(self, group: displayio.Group, x: int, y: int) -> None:
        """In halves, since a crowded heap has no room for the whole."""
        for half in (1, 2):
            group.append(self.stand(self.load("goal", 2 * self.world - half), x, y, True))
            y = group[-1].y
