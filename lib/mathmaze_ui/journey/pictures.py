"""The journey's art file. Its pictures have 16 colours: their world's, or those that all share."""

from __future__ import annotations

import displayio

from ..views.shapes import block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from vectorio import Rectangle

    from ..atlas import Atlas


class Pictures:
    def __init__(self, atlas: Atlas, world: int) -> None:
        self.atlas = atlas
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
