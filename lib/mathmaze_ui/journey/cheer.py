"""A world is finished: the figure has reached its goal, and jumps for joy."""

from __future__ import annotations

import displayio

from mathmaze_core.journey.progress import PUZZLES, STAGES, STAGES_A_WORLD, world_of

from ..board import P1
from ..colours import GOLD, WHITE
from ..screen import Screen
from ..views.confetti import Confetti
from ..views.text import Text, centred
from .pictures import CHEERING, GROUND, Pictures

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
        kit, last, group = scene.kit, scene.came_from, self.group
        layout, pictures = kit.layout, Pictures(kit.layout.art, world_of(last))
        line, middle = layout.line, layout.width // 2
        # The picture is drawn at half size, and doubled.
        stage = displayio.Group(scale=2, x=middle, y=layout.height * 3 // 4)
        self._figure = pictures.stand(pictures.load("walker", CHEERING), -line * 3 // 2, 0)
        size = self._figure.tile_height
        stage.append(
            pictures.paint(GROUND, -size * 8 // 5, -size * 7 // 4, size * 16 // 5, size * 19 // 10)
        )
        pictures.raise_goal(stage, line, 0)
        stage.append(self._figure)
        progress = scene.progress()
        stars = sum([progress.stars(last - back) for back in range(STAGES_A_WORLD)])
        words = f"{stars} / {STAGES_A_WORLD * PUZZLES}"
        x, y = middle - (kit.font.measure(words) - line) // 2, layout.height - 2 * line
        count = Text(kit, GOLD, x, y)
        count.show(words)
        self._confetti = Confetti(layout)
        for part in (
            stage,
            centred(
                kit, kit.texts.get("journey_done" if last == STAGES else "world_done"), WHITE, line
            ),
            count.group,
            pictures.stand(pictures.load("star", 0), x - line, y + line),
            self._confetti.group,
        ):
            group.append(part)
        self._floor = self._figure.y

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
