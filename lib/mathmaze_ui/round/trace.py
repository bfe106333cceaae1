"""The player who called traces a path, and hands it in. So does the robot."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, UP
from mathmaze_core.play.actions import ROUTE_SPENT, STEPPED

from .. import marks, sound
from ..colours import GOLD, TINTED, WHITE
from ..views.faces import EAGER
from ..views.grid import TRACED
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sitting import Sitting

_BLINK_MS = 300
_FRAMES_TO_CALL = 2


class Tracing(AtTable):
    phase = "trace"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        trace = self.game.trace
        self.look = sitting.looks[self.game.answering or 0]
        self.table.grid.ribbon(TRACED, trace.path, self.look, len(trace.path))
        self.turn_cards()

    def settle(self) -> None:
        game, table = self.game, self.table
        table.bar.banner(None)
        table.answering(self.look)
        self.feel(game.answering, EAGER, None)
        self.show_hints()
        if game.trace.path:
            self._draw()
        else:
            table.bar.say("done", self.look, self.look)

    def animate(self) -> None:
        table, trace = self.table, self.game.trace
        if self.referee.timed():
            left = self.referee.time_left(self.now)
            table.bar.show_clock(left, self.game.rules.clock_ms, self.look)
        if self.frame == _FRAMES_TO_CALL and not trace.path:
            self._draw()
        for place in range(len(table.ways_out) if trace.way_out is None else 0):
            arrow = table.ways_out[place]
            arrow.pixel_shader = TINTED[WHITE if self.frame & 1 else GOLD]  # type: ignore[union-attr]
        self.wake_at = self.age + _BLINK_MS

    def show(self, happened: int) -> None:
        self.sound.play(sound.STEP if happened & STEPPED else sound.BUMP)
        self.turn_cards()
        self._draw()
        if happened & ROUTE_SPENT:
            self.table.bar.say("new_way", marks.PATH, self.look)

    def repeats(self, direction: int) -> bool:
        return self.game.trace.counting() and direction in (UP, DOWN)

    def _draw(self) -> None:
        trace, rules = self.game.trace, self.game.rules
        guess = trace.guess if trace.counting() else None
        if rules.free:
            self.table.target.show(guess, 0, trace.counting())
        self.table.show_trace(trace, self.look, rules.shows_total, guess)
