"""A world's colours and pictures, as the art file lists them."""

from __future__ import annotations

from ..folder import FOLDER, look_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas


def art_entry(canvas: Canvas, name: str) -> list[str]:
    with open(
        FOLDER + "/art/worlds_" + ("large" if canvas.large else "small") + ".bin", "rb"
    ) as file:
        return look_up(file, name).split()


class Scenery:
    def __init__(self, canvas: Canvas, world: int) -> None:
        """A world beyond those that are drawn looks like an earlier one."""
        looks = art_entry(canvas, "looks")
        self.count = len(looks) // 4
        self.page = page = (world - 1) % self.count
        self.ground, self.road, self.paper, self.wall = [
            int(rgb, 16) for rgb in looks[4 * page : 4 * page + 4]
        ]
