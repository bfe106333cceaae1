"""The player who called traces a path, and hands it in. So does the robot."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, UP
from mathmaze_core.play.actions import ROUTE_SPENT, STEPPED

from .. import marks, sound
from ..colours import BLACK, LOOKS
from ..views.faces import EAGER
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .table_scene import TableScene

_FACE_MS = 60  # from the call to the face and the clock
_CLOCK_MS = 300
_CALL_MS = 700  # for which "DONE!" stands, unless a key comes sooner


class Tracing(AtTable):
    phase = "trace"

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        table, rules = self.table, self.game.rules
        self.look = scene.look_of(self.game.answering or 0)
        # A child who needs the number line needs the total, wherever nobody races for it.
        self._totalled = rules.shows_total or (
            table.grid.dotted and not (rules.racing or rules.free)
        )
        table.bar.banner = BLACK
        table.answering(LOOKS[self.look])
        self.show_hints()
        self.show_trace()
        self._calling = not self.game.trace.path
        if self._calling:
            table.bar.say("done", self.look, LOOKS[self.look])
        self.wake_at = _FACE_MS

    def show_trace(self) -> None:
        table, trace = self.table, self.game.trace
        self._calling = False
        self.turn_cards()
        if self.game.rules.free:
            table.target.show(trace.guess if trace.counting() else None, 0, trace.counting())
        table.show_trace(trace, self.look, self._totalled)

    def wake(self, age: int) -> ScreenName | None:
        self.feel(self.game.answering, EAGER, None)
        if self.referee.timed():
            left = self.referee.time_left(self.now)
            self.table.bar.show_clock(left, self.game.rules.clock_ms, LOOKS[self.look])
        if self._calling and age >= _CALL_MS:
            self.show_trace()
        if self._calling or self.referee.timed():
            self.wake_at = age + _CLOCK_MS
        return None

    def show(self, happened: int) -> None:
        self.sound.play(sound.STEP if happened & STEPPED else sound.BUMP)
        self.show_trace()
        if happened & ROUTE_SPENT:
            self.table.bar.say("new_way", marks.PATH, LOOKS[self.look])

    def repeats(self, direction: int) -> bool:
        return self.game.trace.counting() and direction in (UP, DOWN)
