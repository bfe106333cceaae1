"""Lays a new grid, a row of cards at a time, while three lights count down to the target."""

from __future__ import annotations

from mathmaze_core.ticks import NEVER

from .. import marks, sound
from ..colours import BLACK, GOLD, GREEN, PURPLE, ROBOT
from ..views.faces import CALM
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sitting import Sitting

_BEATS_A_LIGHT = 5


class Countdown(AtTable):
    phase = "countdown"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        game, table = self.game, self.table
        level, before = game.dealer.level, sitting.level
        sitting.level = level
        table.bar.gentle = level < 3 and not game.rules.racing
        table.clear(f"#{game.code}")
        self._deals = table.grid.numbers != game.dealer.grid
        self._new_level = game.rules.coached and level != before
        self.wake_at = NEVER  # the Referee's beats draw the rest
        self._tune: tuple[int, ...] = sound.COUNT
        if self._new_level:
            rises = level > before
            table.bar.banner(GREEN if rises else ROBOT)
            table.bar.say(
                "new_level", marks.ARROW + (not rises) if before else marks.CARD, GOLD, level
            )
            self._tune = sound.RISE if rises else sound.FALL
        else:
            table.bar.say("round", marks.CARD, GOLD, game.round)

    def shown(self) -> None:
        self.sound.play(self._tune)

    def _light(self, count: int) -> None:
        if self._new_level:
            self.table.target.cover(BLACK, "stairs", self.game.dealer.level - 1)
        else:
            self.table.target.cover(PURPLE, "lights", count)

    def show(self, happened: int) -> None:
        beat, grid = self.referee.beat, self.table.grid
        if beat == 1:
            self._light(0)
            self.feel(None, CALM)
        elif beat % _BEATS_A_LIGHT == 0:
            self.sound.play(sound.COUNT)
            self._light(beat // _BEATS_A_LIGHT)
        if self._deals and beat <= 10:
            first = (beat - 1) % 5 * 5
            for cell in range(first, first + 5):
                if beat <= 5:
                    grid.deal(cell, self.game.dealer.grid)
                else:
                    grid.turn(cell, True)
        elif beat == 11:
            self.game.solution()

    def leave(self) -> None:
        self.sound.play(sound.GO)


SCREEN = Countdown
