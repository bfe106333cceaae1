"""The robot traces its path, slowly enough for a child to follow."""

from __future__ import annotations

from mathmaze_core.maze.grid import OFF_GRID, neighbour
from mathmaze_core.maze.path import DIRECTION, MINUS, cells_of
from mathmaze_core.play.robot import answer

from ..board import P1
from .trace import Trace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_KEY_MS = 700


class Robot(Trace):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        path, self.trace.guess = answer(self.game, app.luck)
        self._keys = []
        for step in path:
            self._keys += [step & DIRECTION, P1] if step & MINUS else [step & DIRECTION]
        last = cells_of(path)[-1]
        self._keys += [[way for way in range(4) if neighbour(last, way) == OFF_GRID][0], P1]
        self.wake_at = _KEY_MS

    def press(self, key: int) -> str | None:
        return None

    def menu(self) -> str | None:
        return None

    def wake(self, age: int) -> str | None:
        self.wake_at = age + _KEY_MS
        return self.obey(self._keys.pop(0))


SCREEN = Robot
