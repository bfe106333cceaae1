"""A world is finished: the figure has reached its goal, and jumps for joy."""

from __future__ import annotations

import displayio

from mathmaze_core.journey.progress import PUZZLES, STAGES, STAGES_A_WORLD, world_of

from ..board import P1
from ..colours import GOLD, WHITE
from ..screen import Screen
from ..views.confetti import Confetti
from ..views.text import Text, centred
from .pages import CHEERING, GROUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .traveller import Traveller

_TUNE = (
    392, 140, 523, 140, 659, 140, 784, 280, 659, 140, 784, 420, 0, 140,
    440, 140, 587, 140, 698, 140, 880, 280, 988, 140, 1047, 560,
)  # fmt: skip
_FRAME_MS = 40
_SHOWN_MS = 5000
_SKIP_AFTER_MS = 1500  # so that a last press from the puzzle does not sweep it away


class Cheer(Screen):
    phase = "cheer"

    def __init__(self, scene: Traveller) -> None:
        super().__init__()
        self._sound = scene.sound
        kit, last = scene.kit, scene.came_from
        layout, pictures = kit.layout, scene.pictures_of(world_of(last))
        line, middle, floor = layout.line, layout.width // 2, layout.height * 3 // 4
        self._figure = pictures.stand(pictures.load("walker", CHEERING), -line * 3 // 2, 0)
        self._floor, size = self._figure.y, self._figure.tile_height
        doubled = displayio.Group(scale=2, x=middle, y=floor)
        pictures.raise_goal(doubled, line, 0)
        doubled.append(self._figure)
        stars = sum([scene.progress.stars(last - back) for back in range(STAGES_A_WORLD)])
        words = f"{stars} / {STAGES_A_WORLD * PUZZLES}"
        x, y = middle - (kit.font.measure(words) - line) // 2, layout.height - line * 3 // 2
        count = Text(kit, GOLD, x, y)
        count.show(words)
        praise = kit.texts.get("journey_done" if last == STAGES else "world_done")
        self._confetti = Confetti(layout, floor - size // 2)
        for part in (
            self._confetti.group,
            pictures.paint(GROUND, 0, floor - size // 2, layout.width, size),
            doubled,
            centred(kit, praise, WHITE, line),
            count.group,
            pictures.stand(pictures.load("star", 0), x - line, y + line),
        ):
            self.group.append(part)

    def shown(self) -> None:
        self._sound.play(_TUNE)
        self.wake_at = _FRAME_MS

    def wake(self, age: int) -> ScreenName | None:
        self._confetti.fall()
        height = self._floor - age // 300 % 2 * self._figure.tile_height // 4
        if self._figure.y != height:
            self._figure.y = height
        self.wake_at = age + _FRAME_MS
        return "journey.map" if age >= _SHOWN_MS else None

    def press(self, key: int) -> ScreenName | None:
        return "journey.map" if key >= P1 and self.age >= _SKIP_AFTER_MS else None


SCREEN = Cheer
