"""Runs the game on a board, and brings it back after a crash."""

from __future__ import annotations

from mathmaze_core.ticks import since

from .app import App
from .modules import NO_MODULE, Loan, take_apart
from .saving.memory import Memory
from .saving.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .board import Board
    from .oops import Apology

    Flags = dict[str, int | str | None]

_CRASHES_TO_STOP = 3
# Crashes are "in a row" unless the game got on, or ran this long, between them.
_RECOVERED_MS = 120000


def run(board: Board, start: str | None = None, flags: Flags | None = None) -> None:
    """Never returns."""
    machine = Machine(board, start, flags)
    while True:
        machine.step()
        board.rest()


class Machine:
    """The whole game, for a host that has a loop of its own. The first step powers on."""

    def __init__(self, board: Board, start: str | None = None, flags: Flags | None = None) -> None:
        """`start` is "play" or "resume"; `flags` override settings until power-off."""
        self.app: App | None = None
        self._board = board
        self._start = start
        self._flags = dict(flags or {})
        self._apology: Apology | None = None
        self._reply: Iterator[bool] | None = None
        board.canvas = board.make_canvas()
        self._code = Loan(board, NO_MODULE)
        self.store = Store(board)
        board.wake(False)
        self._crashes = 0
        self._language = "en"

    def step(self) -> None:
        """One turn of the loop. It never waits."""
        try:
            self.store.watch()
            if self._board.asked():
                self._begin_reply()
            if self._reply and not next(self._reply):
                self._reply = None
            if self._apology and not self._apology.is_over():
                return
            if self.app:
                self.app.step()
            else:
                # Two calls, since the stack is small and a first picture goes deep.
                self._power_on().begin(self._start)
        except Exception as error:
            self.crash(error)

    def _power_on(self) -> App:
        board = self._board
        self._apology = None
        self._began, self._writes = board.ticks(), self.store.writes
        self._code.give_back()
        memory = Memory(self.store, len(board.seats[0] + board.seats[1]))
        with Loan(board):
            self._recall(memory)
        memory.settings.passing.update(self._flags)
        board.tidy()
        self.app = App(board, memory)
        board.watch(self.app)
        board.wake()
        return self.app

    # These import for themselves, so that nothing holds on to their modules afterwards.

    def _begin_reply(self) -> None:
        with Loan(self._board):
            from .records.reply import sending
        self._reply = sending(self._board, self.store)

    def _recall(self, memory: Memory) -> None:
        from .power_on import recall

        recall(self._board, memory)

    def _apologise(self, error: Exception | None) -> None:
        from .oops import Apology

        self._apology = Apology(self._board, self._language, error)

    def crash(self, error: Exception) -> None:
        # First free the heap, which may be too full even for the tuple of `a, b = x, y`.
        board = self._board
        app = self.app
        if app:
            self._language = app.shared.texts.language
            app.screen = app.scene = app.shared = None  # type: ignore[assignment]
            take_apart(app)
        self.app = app = self._reply = None
        self._code.give_back()
        board.tidy()
        board.report(error)
        ran_long = since(board.ticks(), self._began) > _RECOVERED_MS
        self._crashes = 1 if ran_long or self.store.writes != self._writes else self._crashes + 1
        self._crashes %= _CRASHES_TO_STOP
        stop = None if self._crashes else error
        self._apologise(stop)
        # After a stop, the saved game may be the cause, so a new one must be within reach.
        self._start = None if stop else "recover"
