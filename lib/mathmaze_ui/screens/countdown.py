"""Deals the next round, a row of cards at a time, and counts down to its target."""

from __future__ import annotations

from .. import marks, modules, sound
from ..colours import GOLD
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_FRAME_MS = 120
_FRAMES_A_COUNT = 5
_COUNTS = 3


class Countdown(AtTable):
    phase = "countdown"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._frame = 0
        table = self.table
        table.clear()
        table.target.count(_COUNTS)
        table.bar.say("round", marks.CARD, GOLD, self.game.round + self.game.decided)
        self._new_game = self.game.round == 0
        if self.game.decided:
            self.game.next_round()
        table.seats.show()
        self._deals = table.grid.numbers != self.game.dealer.grid

    def shown(self) -> None:
        app = self.app
        if self._new_game:
            # Later rounds need no write, since they follow from the last verdict's save.
            app.memory.save()
        if self.game.rules.mode == "robot":
            modules.screen("robot")
        self.game.solution()
        app.sound.play(sound.COUNT)
        self.wake_at = app.age() + _FRAME_MS

    def wake(self, age: int) -> str | None:
        self._frame += 1
        frame, grid = self._frame, self.table.grid
        if frame == _COUNTS * _FRAMES_A_COUNT:
            self.app.sound.play(sound.GO)
            return "search"
        if frame % _FRAMES_A_COUNT == 0:
            self.app.sound.play(sound.COUNT)
            self.table.target.count(_COUNTS - frame // _FRAMES_A_COUNT)
        if self._deals and frame <= 5:
            grid.face_down(frame - 1)
        elif self._deals and frame <= 10:
            grid.face_up(frame - 6, self.game.dealer.grid)
        elif frame == 12:
            self.app.board.tidy()
        self.wake_at = age + _FRAME_MS
        return None


SCREEN = Countdown
