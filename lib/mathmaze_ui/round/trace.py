"""The player who called traces a path, and hands it in. So does the robot."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, UP
from mathmaze_core.play.actions import ROUTE_SPENT, STEPPED

from .. import marks, sound
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .sitting import Sitting

_CLOCK_FRAME_MS = 250


class Tracing(AtTable):
    phase = "trace"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        game = self.game
        self.look = self.table.seats.look(game.answering or 0)
        self.table.answering(self.look)
        if game.hints:
            self.table.show_hints()
        self._draw("done")
        if self.referee.timed():
            self._draw_clock(game.rules.clock_ms)

    def show(self, happened: int) -> None:
        self.sound.play(sound.STEP if happened & STEPPED else sound.BUMP)
        self._draw("new_way" if happened & ROUTE_SPENT else "done")

    def repeats(self, direction: int) -> bool:
        return self.game.trace.counting() and direction in (UP, DOWN)

    def _draw(self, message: str) -> None:
        table, trace, look = self.table, self.game.trace, self.look
        table.show_trace(trace, look)
        if trace.counting():
            table.bar.say("how_much", marks.BUTTON, look)
            table.bar.show_guess(trace)
            table.target.guess(trace.guess)
            return
        if self.game.rules.free:
            table.target.guess(None)
        if trace.way_out is None:
            table.bar.say(message, look, look)
        else:
            table.bar.say("hand_in", marks.BUTTON, look)
        table.bar.show_sum(trace.grid, trace.path, self.game.rules.shows_total)

    def wake(self, age: int) -> ScreenName | None:
        self._draw_clock(self.referee.time_left(self.now))
        return None

    def _draw_clock(self, left: int) -> None:
        self.table.bar.show_clock(left, self.game.rules.clock_ms, self.look)
        self.wake_at = self.age + _CLOCK_FRAME_MS
