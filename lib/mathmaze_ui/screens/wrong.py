"""A wrong answer: the child's own sum, replayed with its totals, and then the reason."""

from __future__ import annotations

from mathmaze_core.maze.judge import WRONG_TOTAL
from mathmaze_core.maze.levels import RED

from .. import marks, sound
from ..colours import WHITE
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_FIRST_LOOK_MS = 1200
_STEP_MS = 800
_LONGEST_REPLAY_MS = 3400
_REASON_MS = 2800


class Wrong(AtTable):
    phase = "wrong"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        trace, table = self.game.trace, self.table
        table.bar.hide_clock()
        table.bar.say("time_up" if trace.way_out is None else "not_quite", marks.ERROR_CARD, WHITE)
        table.bar.show_sum(trace.grid, trace.path, True)
        table.seats.show()
        self._steps = 0

    def shown(self) -> None:
        self.app.memory.save()
        self.app.sound.play(sound.WRONG)
        self.wake_at = _FIRST_LOOK_MS

    def wake(self, age: int) -> str | None:
        game, table = self.game, self.table
        trace = game.trace
        count = max(1, len(trace.path))
        self._steps += 1
        if self._steps > count:
            return self.after_verdict(age)
        table.tint_path(trace.cells, min(self._steps, len(trace.path)))
        table.bar.show_sum(trace.grid, trace.path[: self._steps], True)
        if self._steps < count:
            self.wake_at = age + min(_STEP_MS, _LONGEST_REPLAY_MS // count)
        else:
            self._give_reason()
            self.wake_at = age + _REASON_MS
        return None

    def next_screen(self) -> str:
        return "answer" if self.game.decided and not self.game.rules.free else super().next_screen()

    def _give_reason(self) -> None:
        game = self.game
        if game.fault == WRONG_TOTAL:
            reason = "is_not"
        elif game.fault == "not-on-edge":
            reason = "to_edge"
        else:
            reason = "two_minus" if game.dealer.card == RED else "one_minus"
        self.table.bar.say(reason, marks.BULB, WHITE, game.claim())


SCREEN = Wrong
