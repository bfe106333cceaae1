"""The player who called traces a path, and hands it in. So does the robot."""

from __future__ import annotations

from mathmaze_core.maze.grid import CELLS, DOWN, SIDE, UP
from mathmaze_core.play.actions import ROUTE_SPENT, STEPPED
from mathmaze_core.ticks import NEVER

from .. import marks, sound
from ..colours import GOLD, TINTED, WHITE
from ..views.faces import EAGER
from ..views.grid import TRACED
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sitting import Sitting

_BLINK_MS = 300
_ROW_MS = 60  # from the call to the face and the clock, and between rows of the cards' backs
_CALL_MS = 700  # for which "DONE!" stands, unless a key comes sooner


class Tracing(AtTable):
    phase = "trace"
    _spent = 0

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.look = sitting.looks[self.game.answering or 0]
        self._keys_at = _CALL_MS
        self._backs = 0 if self.game.rules.strict else CELLS
        self.turn_cards(0)
        if self.game.trace.path:
            self._keys_at = 0
        else:
            self.table.grid.ribbon(TRACED, b"", self.look, 0)

    def settle(self) -> None:
        table = self.table
        table.bar.banner(None)
        table.answering(self.look)
        self.show_hints()
        if self._keys_at:
            table.bar.show_note("")
            table.bar.say("done", self.look, self.look)

    def animate(self) -> None:
        table, trace = self.table, self.game.trace
        if self.frame == 1:
            self.feel(self.game.answering, EAGER, None)
            if table.layout.aids and 0 < self._keys_at < NEVER:
                self._draw()  # the number line, so that the first step need not wait for it
                table.bar.say("done", self.look, self.look)
        if self.frame and self.referee.timed():
            left = self.referee.time_left(self.now)
            table.bar.show_clock(left, self.game.rules.clock_ms, self.look)
        if self.age >= self._keys_at:
            self._keys_at = NEVER
            if not trace.path or not self.frame:
                self._draw()
            guess = trace.guess if trace.counting() else None
            if self.game.rules.free:
                table.target.show(guess, 0, trace.counting())
            table.show_keys(trace, guess)
            if self._spent:
                table.bar.say("new_way", marks.PATH, self.look)
        elif self.frame and self._backs < CELLS:
            self._backs += SIDE
            self.turn_cards(self._backs)
        elif trace.way_out is None:
            for place in range(len(table.ways_out)):
                tint = TINTED[WHITE if self.frame & 1 else GOLD]
                table.ways_out[place].pixel_shader = tint  # type: ignore[union-attr]
        wait = _ROW_MS if self._backs < CELLS or not self.frame else _BLINK_MS
        self.wake_at = min(self.age + wait, self._keys_at)

    def show(self, happened: int) -> None:
        """The step is painted at once, and what to press next just after it."""
        self.sound.play(sound.STEP if happened & STEPPED else sound.BUMP)
        self._spent = happened & ROUTE_SPENT
        self._draw()
        self.wake_at = self._keys_at = 0

    def repeats(self, direction: int) -> bool:
        return self.game.trace.counting() and direction in (UP, DOWN)

    def _draw(self) -> None:
        trace, ending = self.game.trace, "=?" if self.game.trace.counting() else ""
        self.turn_cards(self._backs)
        self.table.show_steps(trace, self.look, self.game.rules.shows_total, ending)
