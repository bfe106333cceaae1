"""A world is finished: the figure has reached its goal, and jumps for joy."""

from __future__ import annotations

from mathmaze_core.journey.progress import PUZZLES, STAGES, STAGES_A_WORLD, world_of

from ..board import P1
from ..colours import BLACK, GOLD
from ..screen import Screen
from ..views.confetti import Confetti
from ..views.page import Page
from .pages import CHEERING, STAR
from .scenery import Scenery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas
    from ..screen import Area, ScreenName
    from .traveller import Traveller

_TUNE = (
    392, 140, 523, 140, 659, 140, 784, 280, 659, 140, 784, 420, 0, 140,
    440, 140, 587, 140, 698, 140, 880, 280, 988, 140, 1047, 560,
)  # fmt: skip
_FRAME_MS = 40
_JUMP_MS = 300
_SHOWN_MS = 5000
_SKIP_AFTER_MS = 1500  # so that a last press from the puzzle does not sweep it away


class Cheer(Screen):
    phase = "cheer"

    def __init__(self, scene: Traveller) -> None:
        super().__init__()
        self._sound = scene.sound
        last, progress = scene.came_from, scene.progress
        self._scenery = Scenery(scene.canvas, world_of(last))
        stages = range(last - (last - 1) % STAGES_A_WORLD, last + 1)
        self._count = f"{sum(map(progress.stars, stages))} / {len(stages) * PUZZLES}"
        whole = progress.complete() and last == STAGES
        self.praise = scene.texts.get("journey_done" if whole else "world_done")

    def lay_out(self, canvas: Canvas) -> None:
        figure, goal = canvas.size_of("worlds.walker")[0] * 2, canvas.size_of("worlds.goal")[0] * 2
        floor = (canvas.height + goal) // 2 - canvas.line
        x, high = (canvas.width - figure - goal - canvas.line) // 2, figure * 5 // 4
        self._ground = (0, floor - figure // 4, canvas.width, figure // 2)
        self._figure = (x, floor - high, figure, high)
        self._goal = (x + figure + canvas.line, floor - goal, goal, goal)
        clear = (x, floor - goal, canvas.width - 2 * x, goal)
        self._confetti = Confetti(self._ground[1], BLACK, clear)

    def draw(self, canvas: Canvas) -> None:
        canvas.patch(self._ground, self._scenery.ground)
        page = Page(canvas, self._ground[1] + self._ground[3] + canvas.gap)
        page.line(self.praise)
        size, top = canvas.line + canvas.gap, page.y - 1
        width = canvas.measure(self._count) + size + 2 * canvas.gap
        x = (canvas.width - width) // 2
        if canvas.patch((x, top, width, size), BLACK):
            canvas.picture("worlds.tokens", STAR, x, top, GOLD)
            canvas.text(self._count, x + size + canvas.gap, page.y, GOLD)
        lift = 0 if self.age // _JUMP_MS % 2 and not canvas.still else self._figure[3] // 5
        self._stand(canvas, self._figure, "worlds.walker", CHEERING, lift)
        if self.age:  # it is the slowest part, so it comes a frame later
            self._stand(canvas, self._goal, "worlds.goal", self._scenery.page, 0)
        if not canvas.still:
            self._confetti.draw(canvas)

    def _stand(self, canvas: Canvas, box: Box, sheet: str, page: int, down: int) -> None:
        if canvas.patch(box, BLACK, down):
            canvas.box(box[0], self._ground[1], box[2], self._ground[3] // 2, self._scenery.ground)
            canvas.picture(sheet, page, box[0], box[1] + down, 0, 2)

    def shown(self) -> None:
        self._sound.play(_TUNE)
        self.wake_at = _FRAME_MS

    def wake(self, age: int) -> ScreenName | None:
        self._confetti.frame += 1
        self.wake_at = age + _FRAME_MS
        return "map.map" if age >= _SHOWN_MS else None

    def press(self, key: int) -> ScreenName | None:
        return "map.map" if key >= P1 and self.age >= _SKIP_AFTER_MS else None

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        whole = (0, 0, canvas.width, canvas.height)
        return [("go_on", whole, P1)] if self.age >= _SKIP_AFTER_MS else []


SCREEN = Cheer
