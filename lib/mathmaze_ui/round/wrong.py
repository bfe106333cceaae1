"""A wrong answer: the child's own sum, replayed with its totals, and then the reason."""

from __future__ import annotations

from mathmaze_core.maze.judge import WRONG_TOTAL
from mathmaze_core.maze.levels import RED

from .. import marks, sound
from ..colours import WHITE
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sitting import Sitting


class Wrong(AtTable):
    phase = "wrong"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        trace, table = self.game.trace, self.table
        table.bar.hide_clock()
        table.bar.say("time_up" if trace.way_out is None else "not_quite", marks.ERROR_CARD, WHITE)
        table.bar.show_sum(trace.grid, trace.path, True)
        table.seats.show()

    def shown(self) -> None:
        self.sound.play(sound.WRONG)

    def show(self, happened: int) -> None:
        trace, table, beat = self.game.trace, self.table, self.referee.beat
        table.tint_path(trace.cells, min(beat, len(trace.path)))
        table.bar.show_sum(trace.grid, trace.path[:beat], True)
        if beat == self.referee.beats:
            self._give_reason()

    def _give_reason(self) -> None:
        game = self.game
        if game.fault == WRONG_TOTAL:
            reason = "is_not"
        elif game.fault == "not-on-edge":
            reason = "to_edge"
        else:
            reason = "two_minus" if game.dealer.card == RED else "one_minus"
        self.table.bar.say(reason, marks.BULB, WHITE, game.claim())
