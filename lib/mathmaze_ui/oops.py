"""What a child sees after a crash. It leans on as little of the game as it can."""

from __future__ import annotations

from mathmaze_core.ticks import since

from .board import LOST_EVENTS, KeyEvent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board

_SHOWN_MS = 1500
# Hands that are still mashing must not clear the error before the teacher comes.
_UNTOUCHED_MS = 5000


def apologise(board: Board, language: str, error: Exception | None) -> None:
    """Returns by itself, unless there is an error to show: that waits for a calm key press."""
    try:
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
    event = KeyEvent()
    began = board.ticks()
    while error or since(board.ticks(), began) < _SHOWN_MS:
        board.rest()
        while board.read_key(event):
            if error and event.key != LOST_EVENTS and event.pressed:
                if since(event.time, began) > _UNTOUCHED_MS:
                    return
                began = event.time


def draw(board: Board, language: str, error: Exception | None) -> None:
    from .kit import Kit
    from .views.page import Page

    kit = Kit(board, language)
    page = Page(kit)
    page.face()
    page.line(kit.texts.get("call_teacher" if error else "oops"))
    if error:
        page.details(f"{type(error).__name__}: {error}")
    board.display.root_group = page.group
    board.paint()
