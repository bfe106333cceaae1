"""Lays a new grid, a row of cards at a time, and counts down to the target."""

from __future__ import annotations

from .. import marks, sound
from ..colours import GOLD
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sitting import Sitting

_BEATS_A_COUNT = 5
_COUNTS = 3


class Countdown(AtTable):
    phase = "countdown"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        table = self.table
        table.clear()
        table.target.count(_COUNTS)
        table.bar.say("round", marks.CARD, GOLD, self.game.round)
        table.seats.show()
        self._deals = table.grid.numbers != self.game.dealer.grid

    def shown(self) -> None:
        self.game.solution()
        self.sound.play(sound.COUNT)

    def show(self, happened: int) -> None:
        beat, grid = self.referee.beat, self.table.grid
        if beat % _BEATS_A_COUNT == 0:
            self.sound.play(sound.COUNT)
            self.table.target.count(_COUNTS - beat // _BEATS_A_COUNT)
        if self._deals and beat <= 5:
            grid.face_down(beat - 1)
        elif self._deals and beat <= 10:
            grid.face_up(beat - 6, self.game.dealer.grid)
        elif beat == 12:
            self.sitting.props.board.tidy()

    def leave(self) -> None:
        self.sound.play(sound.GO)
