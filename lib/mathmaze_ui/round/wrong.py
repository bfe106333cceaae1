"""A wrong answer: the child's own sum, replayed with its totals, and then the reason."""

from __future__ import annotations

from mathmaze_core.maze.judge import WRONG_TOTAL
from mathmaze_core.maze.path import total_of

from .. import marks, sound
from ..colours import GOLD, WHITE
from ..views.faces import CALM, SAD
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .table_scene import TableScene

_REACT_MS = 40  # from the words to the faces
_POINT_MS = 450


class Wrong(AtTable):
    phase = "wrong"
    _lit = False

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._look = scene.look_of(self.game.answered)
        self.table.bar.time = 0
        late = self.game.rules.clock_ms and self.game.trace.way_out is None
        self._say("time_up" if late else "not_quite")
        self.wake_at = _REACT_MS

    def shown(self) -> None:
        self.sound.play(sound.WRONG)

    def _say(self, name: str) -> None:
        self.table.bar.say(name, marks.ERROR_CARD, WHITE)

    def _replay(self, steps: int) -> None:
        trace = self.game.trace
        self.table.show_path(trace.grid, trace.path, self._look, min(steps, len(trace.path)))

    def show(self, happened: int) -> None:
        game, bar = self.game, self.table.bar
        self._replay(self.referee.beat)
        self._say("" if bar.hopping else "not_quite")
        if self.referee.beat == self.referee.beats:
            self.feel(None if game.error_card is not None else game.answered, SAD, CALM)
            # Words would take the place of the sum, so with a number line they wait a little.
            self.wake_at = self.age + 2 * _POINT_MS * (bar.hopping > 0)

    def wake(self, age: int) -> ScreenName | None:
        if self.referee.beat == self.referee.beats:
            self._lit = not self._lit
            self.give_reason(self._lit)
            self.wake_at = age + _POINT_MS
        elif not self.referee.beat:
            name = self.table.bar.name
            self.feel(self.game.answered, SAD)
            self.turn_cards()
            self._replay(len(self.game.trace.path))
            self._say(name)
        return None

    def give_reason(self, lit: bool) -> None:
        """Says why, and blinks at what was missed. A fault of another mode's is a text's name."""
        game, table = self.game, self.table
        if game.fault == "not-on-edge":
            table.bar.say("to_edge", marks.DOOR, WHITE)
            table.answering(GOLD if lit else None)
        elif game.fault in ("too-few-subtractions", "sign-missing"):
            name = ("one_minus", "two_minus", "one_times", "one_divide")[game.dealer.card - 1]
            table.bar.say(name, table.target.badge(marks.MISSING), GOLD)
            table.target.pointing = lit
        elif game.fault != WRONG_TOTAL:
            table.bar.say(str(game.fault), marks.BULB, GOLD)
        elif table.bar.gentle and total_of(game.trace.grid, game.trace.path) < 0:
            # Only now, since a path may dip below zero and still be right.
            table.bar.cue((), WHITE, "not_enough")
        else:
            table.bar.say("is_not", marks.BULB, GOLD, game.claim())
