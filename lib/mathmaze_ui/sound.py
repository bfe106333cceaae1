"""Short tunes, played a note at a time from the main loop so that they never block."""

from __future__ import annotations

from mathmaze_core.ticks import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.settings.in_force import Settings

    from .board import Board

# Hertz and milliseconds in turn.
PRESS = (784, 50, 1175, 70)
STEP = (880, 25)
BUMP = (220, 40)
COUNT = (523, 80)
GO = (1047, 160)
RIGHT = (659, 90, 784, 90, 1047, 200)
RISE = (523, 70, 659, 70, 784, 70, 1047, 70, 1319, 200)
FALL = (784, 110, 659, 110, 698, 200)
WRONG = (392, 150, 330, 250)


class Sound:
    def __init__(self, board: Board, settings: Settings) -> None:
        self._board = board
        self._settings = settings
        self._tune: tuple[int, ...] = ()
        self._note = 0
        self._began = 0

    def play(self, tune: tuple[int, ...]) -> None:
        if self._settings.get("sound"):
            self._tune = tune
            self._sound(0, self._board.ticks())

    def go_on(self, now: int) -> None:
        if self._tune and since(now, self._began) >= self._tune[self._note + 1]:
            self._sound(self._note + 2, now)

    def _sound(self, note: int, now: int) -> None:
        if note == len(self._tune):
            self._tune = ()
        self._note = note
        self._began = now
        self._board.tone(self._tune[note] if self._tune else 0)
