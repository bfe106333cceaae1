"""Presses keys on a board whose clock is virtual.

Each action is a generator that yields wherever the game's loop should take a turn.
"""

from collections.abc import Iterator

from .desktop import Desktop

_TURN_MS = 5
_PRESS_MS = 40
_PATIENT_MS = 600_000
_DESERTED_MS = 7_200_000


class Hands:
    def __init__(self, board: Desktop) -> None:
        self._board = board
        self._moved_at: dict[int, int] = {}

    def edge(self, key: int, pressed: bool) -> None:
        self._moved_at[key] = self._board.now
        self._board.edge(key, pressed)

    def wait(self, ms: int) -> Iterator[None]:
        board = self._board
        began = board.now
        if board.edges:
            yield
        while board.now < began + ms:
            # After ten minutes nothing is left that a longer stride could miss.
            # After two hours even the robot's longest game is over.
            waited = board.now - began
            stride = _TURN_MS if waited < _PATIENT_MS else 1000 if waited < _DESERTED_MS else 60_000
            board.now = min(board.now + stride, began + ms)
            yield

    def press(self, keys: tuple[int, ...], ms: int = _PRESS_MS) -> Iterator[None]:
        # A finger needs a moment to come down again, or its press would pass for a bounce.
        latest = max(self._moved_at.get(key, -_PRESS_MS) for key in keys)
        yield from self.wait(latest + _PRESS_MS - self._board.now)
        for pressed, lasts in ((True, ms), (False, _PRESS_MS)):
            for key in keys:
                self.edge(key, pressed)
            yield from self.wait(lasts)
