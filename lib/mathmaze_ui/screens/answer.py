"""A round that nobody won: its solution is traced step by step."""

from __future__ import annotations

from mathmaze_core.maze.path import cells_of

from .. import marks, sound
from ..colours import GOLD, ROBOT
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_STEP_MS = 700
_LAST_LOOK_MS = 2600


class Answer(AtTable):
    phase = "answer"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.table.clear()
        self.table.bar.say("look", marks.BULB, GOLD)
        self._steps = 0

    def shown(self) -> None:
        self.app.memory.save()
        self.wake_at = _STEP_MS // 2

    def wake(self, age: int) -> str | None:
        table, solution = self.table, self.game.solution()
        self._steps += 1
        if self._steps > len(solution):
            return self.after_verdict(age)
        path = solution[: self._steps]
        self.app.sound.play(sound.STEP)
        table.path.show(path, ROBOT)
        table.tint_path(cells_of(path), len(path), ROBOT)
        table.bar.show_sum(self.game.dealer.grid, path, True)
        self.wake_at = age + (_STEP_MS if self._steps < len(solution) else _LAST_LOOK_MS)
        return None


SCREEN = Answer
