"""A puzzle solves itself, while a large picture shows each key that is pressed."""

from __future__ import annotations

import displayio

from mathmaze_core.journey.puzzle import LESSON
from mathmaze_core.maze.grid import CENTRE, neighbour
from mathmaze_core.play.actions import PRESS, REFUSED
from mathmaze_core.play.keys_for import keys_for

from .. import marks, sound
from ..board import P1
from ..colours import BLACK, GOLD, GREEN, RED, ROBOT
from ..screen import Screen
from ..views.shapes import picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .outing import Outing

# With the poster, a lesson is over within ten seconds.
_ALL_KEYS_MS = 5600
_PRAISE_MS = 1300
_LIFTED_MS = 150


class Lesson(Screen):
    phase = "lesson"

    def __init__(self, outing: Outing) -> None:
        self._stage = stage = outing.stage
        stage.open_puzzle(LESSON)
        outing.lay_table()
        self._table = table = outing.table
        super().__init__(table.group)
        self._sound = outing.sound
        puzzle = stage.puzzle
        bumps = [way for way in range(4) if neighbour(CENTRE, way) in puzzle.rocks]
        self._keys = [PRESS] + bumps + keys_for(puzzle.solution, puzzle.grid) + [PRESS]
        self._pace = self.wake_at = _ALL_KEYS_MS // len(self._keys)
        x, y, width, height = table.free
        mark = outing.kit.marks
        scale = min(width, height) // mark.width
        size = scale * mark.width
        large = displayio.Group(scale=scale, x=x + (width - size) // 2, y=y + (height - size) // 2)
        self._key = mark.sprite(GOLD, 0, 0, marks.BUTTON)
        large.append(self._key)
        self.group.append(large)
        table.target.show(puzzle.target, puzzle.card)
        table.bar.say("look", marks.BULB, GOLD)

    def wake(self, age: int) -> ScreenName | None:
        """The key's picture goes out as it is pressed, and the next comes a moment later."""
        keys = self._keys
        if self._key.hidden:
            self._key.hidden = False
            tile = (
                marks.TICK
                if not keys
                else marks.BUTTON
                if keys[0] == PRESS
                else marks.ARROW + keys[0]
            )
            picture(self._key, tile, GOLD if keys else GREEN)
            self.wake_at = age - _LIFTED_MS + (self._pace if keys else _PRAISE_MS)
            return None
        if not keys:
            return "stage.straight"
        self._key.hidden = True
        self._obey(keys.pop(0))
        self.wake_at = age + _LIFTED_MS
        return None

    def _obey(self, key: int) -> None:
        stage, table, tune = self._stage, self._table, sound.STEP
        if not self._keys:
            table.answering(GREEN)
            table.show_path(stage.puzzle.grid, stage.trace.path, ROBOT, len(stage.trace.path))
            self._sound.play(sound.RIGHT)
            return
        if stage.answering is None:
            stage.call(0)
        elif (stage.trace.flip() if key == PRESS else stage.trace.steer(key)) == REFUSED:
            tune = sound.BUMP
        table.show_trace(stage.trace, ROBOT, True)
        for rock in stage.puzzle.rocks:
            table.grid.mark(rock, RED if tune == sound.BUMP else BLACK)
        if tune == sound.BUMP:
            table.bar.say("", marks.ERROR_CARD, GOLD)
        self._sound.play(tune)

    def press(self, key: int) -> ScreenName | None:
        return "stage.straight" if key >= P1 else None

    def menu(self) -> ScreenName | None:
        return "journey.back"


SCREEN = Lesson
