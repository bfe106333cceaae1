"""The picture of one world: its ground, road and scenery, and a stone for each stage."""

from __future__ import annotations

import displayio

from mathmaze_core.journey.progress import STAGES_A_WORLD

from ..colours import BLACK, GOLD
from ..views.shapes import block
from ..views.text import Text
from .pages import GROUND, OPEN, ROAD, SHUT, SOLVED, VIEWS
from .road import GOAL, STONES, VIEW_PLACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.journey.progress import Progress

    from ..kit import Kit
    from .pictures import Pictures
    from .road import Road


class Land:
    def __init__(self, kit: Kit, road: Road, pictures: Pictures) -> None:
        self._kit = kit
        self._road = road
        self._pictures = pictures
        self.group = group = displayio.Group()
        self.stones: dict[int, displayio.TileGrid] = {}  # by stage
        layout, left, wide = kit.layout, road.left - road.width // 2, road.width
        group.append(pictures.paint(GROUND, 0, road.top, layout.width, layout.height - road.top))
        for lap in range(3):
            x, y = left if lap else 0, road.bottom - lap * road.rise
            end = road.x_at(road.distance(GOAL)) if lap == 2 else left + road.span + wide
            group.append(pictures.paint(ROAD, x, y, end - x, wide))
            if lap:
                group.append(
                    pictures.paint(
                        ROAD, left + road.span * (lap == 1), y + wide, wide, road.rise - wide
                    )
                )
        self._scenery = displayio.Group()
        self._views: list[displayio.Bitmap] = []
        group.append(self._scenery)

    def grow(self) -> bool:
        """The scenery springs up a picture at a time, so the map opens sooner. False once done."""
        count = len(self._scenery)
        if count > len(VIEW_PLACES):
            return False
        road, pictures = self._road, self._pictures
        if count < len(VIEW_PLACES):
            if count < VIEWS:
                self._views.append(pictures.load("view", (pictures.world - 1) * VIEWS + count))
            at = road.distance(VIEW_PLACES[count])
            view = self._views[(count + count // VIEWS * 2) % VIEWS]
            self._scenery.append(pictures.stand(view, road.x_at(at), road.y_at(at), True))
        else:
            at = road.distance(GOAL)
            pictures.raise_goal(self._scenery, road.x_at(at), road.y_at(at) + road.width + 2)
        return True

    def sign(self, pupil: int) -> None:
        """A pupil's own picture, on a board below the goal, says whose journey this is."""
        from ..teacher.portrait import portrait, portrait_size

        layout, road = self._kit.layout, self._road
        size = portrait_size(layout)
        x, y = layout.width - size - 2, road.bottom - road.rise - size
        self.group.append(block(GOLD, x - 1, y - 1, size + 2, size + 2))
        self.group.append(block(BLACK, x, y, size, size))
        self.group.append(portrait(layout, pupil, x, y))

    def lay_stones(self, progress: Progress, level: int) -> None:
        road, pictures = self._road, self._pictures
        kinds: dict[int, displayio.Bitmap] = {}
        for place, mark in enumerate(STONES):
            stage = (pictures.world - 1) * STAGES_A_WORLD + place + 1
            kind = OPEN if progress.is_open(stage, level) else SHUT
            if progress.solved(stage):
                kind = SOLVED + progress.stars(stage)
            if kind not in kinds:
                kinds[kind] = pictures.load("stone", kind)
            at, bitmap = road.distance(mark), kinds[kind]
            stone = pictures.stand(bitmap, road.x_at(at), road.y_at(at) - 1 + bitmap.height)
            self.stones[stage] = stone
            self.group.append(stone)
            if kind != SHUT:
                number = Text(self._kit, BLACK, stone.x + 1, stone.y + 1, bitmap.width)
                number.show(str(stage))
                self.group.append(number.group)
