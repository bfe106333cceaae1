"""What a child sees after a crash. It leans on as little of the game as it can."""

from __future__ import annotations

from mathmaze_core.ticks import since

from .board import LOST_EVENTS, KeyEvent
from .texts import Texts
from .views.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board

_SHOWN_MS = 1500
# Hands that are still mashing must not clear the error before the teacher comes.
_UNTOUCHED_MS = 5000


class Apology:
    def __init__(self, board: Board, language: str, error: Exception | None) -> None:
        """It passes by itself, unless there is an error to show: that waits for a calm press."""
        try:
            board.wake()
            board.tone(0)
            board.light(0)
            board.dim(False)
            # A teacher who mends the drive should see the game restart.
            board.keep_running(error is None)
            draw(board, language, error)
        except Exception as second:
            board.report(second)
            if error:
                # With nothing to draw with, CircuitPython's own console is the error screen.
                raise
        self._board = board
        self._stopped = error is not None
        self._event = KeyEvent()
        self._since = board.ticks()

    def is_over(self) -> bool:
        event = self._event
        while self._board.read_key(event):
            if self._stopped and event.key != LOST_EVENTS and event.pressed:
                if since(event.time, self._since) > _UNTOUCHED_MS:
                    return True
                self._since = event.time
        return not self._stopped and since(self._board.ticks(), self._since) >= _SHOWN_MS


def draw(board: Board, language: str, error: Exception | None) -> None:
    board.canvas.clear()
    page = Page(board.canvas)
    page.face()
    page.line(Texts(language).get("call_teacher" if error else "oops"))
    if error:
        page.details(f"{type(error).__name__}: {error}")
    board.paint()
