"""The picture of one world: its road, its scenery, and a stone for each stage.

Things stand in front of one another here, so a box is drawn with all that reaches into it.
"""

from __future__ import annotations

from mathmaze_core.journey.progress import PUZZLES, STAGES, STAGES_A_WORLD
from mathmaze_core.maze.grid import LEFT, RIGHT

from .. import marks
from ..colours import BLACK, GOLD, WHITE
from .pages import VIEWS
from .road import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas
    from .road import Road
    from .scenery import Scenery
    from .traveller import Traveller

    # Its box, and a sheet and a page; or in their place one of the kinds below, and its number.
    Thing = tuple[Box, str, int]

_ROAD = "road"
_STONE = "stone"
_ARROW = "arrow"
_INK = 0x201830
_SLATE = 0x585870


class Land:
    def __init__(self, canvas: Canvas, road: Road, scenery: Scenery, scene: Traveller) -> None:
        self._canvas = canvas
        self._road = road
        self._scenery = scenery
        self._progress = scene.progress
        self._clears = -1
        self.things: list[Thing] = [(box, _ROAD, 0) for box in road.stretches()]
        self._roads = len(self.things)
        self.walker: Thing = ((0, 0, 0, 0), "", 0)
        self.stale: list[Box] = []
        first = scene.stage - (scene.stage - 1) % STAGES_A_WORLD
        width, height = (40, 35) if canvas.large else (26, 20)
        shut = canvas.size_of("worlds.shut")[0]
        for stage in range(first, min(first + STAGES_A_WORLD, STAGES + 1)):
            x, y = road.point(road.places[stage - first])
            if scene.progress.is_open(stage, scene.level):
                self.things.append(((x - width // 2, y - 1, width, height), _STONE, stage))
            else:
                self.things.append(((x - shut // 2, y - 1, shut, shut), "worlds.shut", 0))
        size = canvas.mark + 2 * canvas.gap + 1 & ~1
        for way, x, lap in ((LEFT, 0, 0), (RIGHT, canvas.width - size, road.laps - 1)):
            if scene.beyond(way):
                y = road.bottom - lap * road.rise - (size - road.width) // 2
                self.things.append(((x, y, size, size), _ARROW, way))
        if scene.pupil:
            sheet = "pupils.badge" if canvas.large and road.span < 280 else "pupils.portrait"
            size = canvas.size_of(sheet, scene.pupil)[0] + 4
            y = road.bottom - (road.laps - 2) * road.rise - size + 2
            self.things.append(((canvas.width - size, y, size, size), sheet, scene.pupil))

    def grow(self, count: int) -> bool:
        """The goal, and then the scenery, spring up one by one, so the map opens sooner."""
        road, page = self._road, self._scenery.page
        if GOAL + count >= len(road.places):
            return False
        x, y = road.point(road.places[GOAL + count])
        sheet = "worlds.view" if count else "worlds.goal"
        if count:
            page = page * VIEWS + (count + count // 8) % VIEWS
        else:
            y += road.width + 2
        size = self._canvas.size_of(sheet, page)[0]
        box = (min(x - size // 2, self._canvas.width - size), y - size, size, size)
        self.things.insert(self._roads, (box, sheet, page))
        self.stale.append(box)
        return True

    def draw(self) -> None:
        canvas = self._canvas
        if self._clears != canvas.clears:
            self._clears = canvas.clears
            for box, _, _ in self.things[: self._roads]:
                canvas.begin(box[0], box[1], box[2], box[3], self._scenery.road)
            self.stale = [thing[0] for thing in self.things[self._roads :] + [self.walker]]
        while self.stale:
            self._draw_box(self.stale.pop())

    def _draw_box(self, box: Box) -> None:
        canvas = self._canvas
        left, top = max(0, box[0]), max(self._road.top, box[1])
        right, bottom = min(canvas.width, box[0] + box[2]), min(canvas.height, box[1] + box[3])
        if right - left < 2:
            return
        canvas.begin(left, top, right - left, bottom - top, self._scenery.ground)
        for (x, y, width, height), sheet, page in self.things + [self.walker]:
            if y >= bottom or y + height <= top or x >= right or x + width <= left:
                continue
            if sheet == _ROAD:
                x1, y1 = max(x, left), max(y, top)
                across, down = min(x + width, right) - x1, min(y + height, bottom) - y1
                canvas.box(x1, y1, across, down, self._scenery.road)
            elif sheet == _STONE:
                self._draw_stone(x, y, width, height, page)
            elif sheet == _ARROW:
                rim = (width - canvas.mark) // 2
                canvas.box(x, y, width, height, _INK, width // 4)
                canvas.picture("marks", marks.ARROW + page, x + rim, y + rim, GOLD)
            elif sheet.startswith("pupils"):
                canvas.box(x, y, width, height, GOLD, 3)
                canvas.box(x + 1, y + 1, width - 2, height - 2, BLACK, 2)
                canvas.picture(sheet, page, x + 2, y + 2)
            else:
                canvas.picture(sheet, page, x, y)

    def _draw_stone(self, x: int, y: int, width: int, height: int, stage: int) -> None:
        canvas, stars = self._canvas, self._progress.stars(stage)
        rim, plate, star, digit = (2, 19, 12, 11) if canvas.large else (1, 11, 8, 7)
        paper = WHITE if self._progress.solved(stage) else GOLD
        canvas.box(x, y, width, height, _INK, 2 * rim + 1)
        canvas.box(x + rim, y + rim, width - 2 * rim, plate, paper, 2 * rim)
        across = digit * len(str(stage))
        canvas.number(str(stage), x + (width - across) // 2, y + rim, across, plate, BLACK)
        for place in range(PUZZLES):
            left, colour = x + 2 + place * star, GOLD if place < stars else _SLATE
            canvas.picture("worlds.star", 0, left, y + plate + 2, colour)
