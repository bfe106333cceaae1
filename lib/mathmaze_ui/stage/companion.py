"""Beside the maze: the child's figure, and the stage's three stars.

It takes the place of a player's seat, so the round's screens cheer it and fly the card to it.
"""

from __future__ import annotations

from ..colours import GOLD, GREEN
from ..journey.pages import CHEERING, MET, STANDING, STAR
from ..views.faces import HAPPY
from ..views.shapes import picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from mathmaze_core.journey.stage import Stage

    from ..atlas import Atlas


class Companion:
    def __init__(self, atlas: Atlas, stage: Stage, figure: TileGrid, stars: list[TileGrid]) -> None:
        self._atlas = atlas
        self._stage = stage
        self._figure = figure
        self._stars = stars
        self._pose = STANDING
        self.pile_up(0)

    def feel(self, mood: int) -> None:
        pose = CHEERING if mood == HAPPY else STANDING
        if pose != self._pose:
            self._pose = pose
            self._atlas.load("walker", pose, self._figure.bitmap)  # type: ignore[arg-type]

    def next_place(self) -> tuple[int, int]:
        star = self._stars[self._stage.round - 1]
        return star.x + star.tile_width // 2, star.y + star.tile_height // 2

    def pile_up(self, cards: int) -> None:
        """A puzzle that was solved without its star has a tick."""
        for place, earned in enumerate(self._stage.stars):
            picture(self._stars[place], STAR if earned else MET, GOLD if earned else GREEN)
