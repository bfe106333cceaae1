"""Runs the game on a board, and brings it back after a crash."""

from __future__ import annotations

from mathmaze_core.ticks import since

from . import modules
from .store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .memory import Memory

_CRASHES_TO_STOP = 3
# Crashes are "in a row" unless the game got on, or ran this long, between them.
_RECOVERED_MS = 120000


def run(
    board: Board, start: str | None = None, flags: dict[str, int | str | None] | None = None
) -> None:
    """Never returns. `start` is "play" or "resume"; `flags` override settings until power-off."""
    store = Store(board)
    flags = dict(flags or {})
    crashes = 0
    language = ["en"]
    while True:
        began, save = board.ticks(), store.latest
        try:
            _play(board, store, start, flags, language)
        except Exception as error:
            # First free the heap, since the lack of it may be the cause.
            modules.make_room(keep_round=False)
            board.report(error)
            got_on = store.latest != save or since(board.ticks(), began) > _RECOVERED_MS
            crashes = 1 if got_on else crashes + 1
            _apologise(board, language[0], error if crashes == _CRASHES_TO_STOP else None)
            crashes %= _CRASHES_TO_STOP
            # After a stop, the saved game may be the cause, so a new one must be within reach.
            start = "recover" if crashes else None
            flags["code"] = None


def _play(
    board: Board,
    store: Store,
    start: str | None,
    flags: dict[str, int | str | None],
    language: list[str],
) -> None:
    memory = _recall(board, store)
    modules.make_room()
    from .app import App

    app = App(board, memory, flags)
    try:
        board.watch(app)
        app.begin(start)
        while True:
            board.rest()
            app.step()
    finally:
        language[0] = app.kit.texts.language
        # This much works on a full heap, and makes room for the rest.
        app.screen = app.table = memory.game = board.display.root_group = None  # type: ignore[assignment]
        modules.take_apart(app)


# These two import for themselves, so that nothing holds on to their modules afterwards.


def _recall(board: Board, store: Store) -> Memory:
    from .power_on import recall

    return recall(board, store)


def _apologise(board: Board, language: str, error: Exception | None) -> None:
    from .oops import apologise

    apologise(board, language, error)
