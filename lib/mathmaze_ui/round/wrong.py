"""A wrong answer: the child's own sum, replayed with its totals, and then the reason."""

from __future__ import annotations

from mathmaze_core.maze.judge import WRONG_TOTAL
from mathmaze_core.maze.levels import RED

from .. import marks, sound
from ..colours import GOLD, WHITE
from ..views.faces import CALM, SAD
from .at_table import REACT_MS, AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sitting import Sitting

_POINT_MS = 450


class Wrong(AtTable):
    phase = "wrong"
    _short = False

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._look = sitting.looks[self.game.answered]
        self.table.bar.show_clock(0, 1, 0)
        if not self.table.layout.aids:  # or the words would take its place
            self._replay(len(self.game.trace.path))
        self._say("time_up" if self.game.trace.way_out is None else "not_quite")
        self.wake_at = REACT_MS

    def shown(self) -> None:
        self.sound.play(sound.WRONG)

    def settle(self) -> None:
        self.feel(self.game.answered, SAD)
        self.turn_cards()

    def _say(self, name: str) -> None:
        self.table.bar.say(name, marks.ERROR_CARD, WHITE)

    def _replay(self, steps: int) -> None:
        trace = self.game.trace
        self._short = self.table.show_path(trace.grid, trace.path, self._look, steps)

    def show(self, happened: int) -> None:
        game, bar, last = self.game, self.table.bar, self.referee.beat == self.referee.beats
        self._replay(min(self.referee.beat, len(game.trace.path)))
        if not self._short:
            self._say("" if bar.hopping else "not_quite")
        if last:
            self.feel(None if game.error_card is not None else game.answered, SAD, CALM)
            # Words would take the place of the sum, so with a number line they wait a little.
            self.wake_at = self.age + 2 * _POINT_MS * (bar.hopping > 0)

    def animate(self) -> None:
        if self.referee.beat == self.referee.beats:
            self.give_reason(self.frame & 1 == 0)
            self.wake_at = self.age + _POINT_MS

    def give_reason(self, lit: bool) -> None:
        """Says why, and blinks at what was missed. A fault of another mode's is a text's name."""
        game, table = self.game, self.table
        if game.fault == "not-on-edge":
            table.bar.say("to_edge", marks.DOOR, WHITE)
            table.answering(GOLD if lit else None)
        elif game.fault == "too-few-subtractions":
            name = "two_minus" if game.dealer.card == RED else "one_minus"
            table.bar.say(name, marks.MISSING, GOLD)
            table.target.point_at_empty(lit)
        elif game.fault != WRONG_TOTAL:
            table.bar.say(str(game.fault), marks.BULB, GOLD)
        elif not self._short:
            table.bar.say("is_not", marks.BULB, GOLD, game.claim())


SCREEN = Wrong
