"""The player who called traces a path, and hands it in."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, LEFT, UP
from mathmaze_core.play.trace import REFUSED, ROUTE_SPENT

from .. import marks, sound
from ..board import P1
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_CLOCK_FRAME_MS = 250


class Trace(AtTable):
    phase = "trace"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        game = self.game
        assert game.answering is not None
        self.player = game.answering
        self.look = self.table.seats.look(self.player)
        self.trace = game.trace
        self._timed = game.rules.clock_ms > 0 and self.look != marks.ROBOT
        self.table.answering(self.look)
        if game.hints:
            self.table.show_hints()
        self._draw("done")
        if self._timed:
            self.wake(0)

    def _counting(self) -> bool:
        """In the free version, the child who has left the maze now sets the total."""
        return self.game.rules.free and self.trace.way_out is not None

    def press(self, key: int) -> str | None:
        # A flurry of keys must not keep the loop from noticing that time is up.
        if self._timed and not self.game.time_left(self.app.keys.time):
            return self._hand_in()
        if key >= P1 and self.player_of(key) != self.player:
            return None
        return self.obey(key)

    def obey(self, key: int) -> str | None:
        trace = self.trace
        if key >= P1:
            if trace.way_out is not None:
                return self._hand_in()
            did = trace.flip()
        elif self._counting() and key in (UP, DOWN):
            did = trace.count(1 if key == UP else -1)
        elif self._counting() and key == LEFT and trace.way_out is not None:
            # Up and down are taken, so left leads back from every side.
            did = trace.move(trace.way_out ^ 1)
        else:
            did = trace.move(key)
        self.app.sound.play(sound.BUMP if did in (REFUSED, ROUTE_SPENT) else sound.STEP)
        self._draw("new_way" if did == ROUTE_SPENT else "done")
        return None

    def repeats(self, direction: int) -> bool:
        return self._counting() and direction in (UP, DOWN)

    def _draw(self, message: str) -> None:
        table, trace, look = self.table, self.trace, self.look
        table.show_trace(trace, look)
        if self._counting():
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

    def _hand_in(self) -> str:
        return "wrong" if self.game.hand_in() else "right"

    def menu(self) -> str | None:
        return None if self._timed else "pause"

    def wake(self, age: int) -> str | None:
        left = self.game.time_left(self.app.board.ticks())
        if not left:
            return self._hand_in()
        self.table.bar.show_clock(left, self.game.rules.clock_ms, self.look)
        self.wake_at = age + min(left, _CLOCK_FRAME_MS)
        return None


SCREEN = Trace
