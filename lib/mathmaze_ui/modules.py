"""Loads code when it is needed, and forgets it afterwards: code is most of what fills the heap."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from .board import Board

_LENT = ("mathmaze_ui.", "mathmaze_core.", "boards.", "adafruit_display")
NO_MODULE = "-"
_PIECE_WORDS = 750


class Loan:
    """All the code that is imported from now on, by whatever way. A `with` gives it back.

    What was made from that code goes on working, and keeps alive as much of it as it needs.
    """

    def __init__(self, board: Board, in_use: str = "") -> None:
        """What was made from the modules whose names start with `in_use` may outlive the loan."""
        self._board = board
        self._in_use = in_use
        self._kept = list(sys.modules)

    def __enter__(self) -> Loan:  # noqa: PYI034 (a device has no typing.Self)
        return self

    def __exit__(self, *_: object) -> None:
        self.give_back()

    def load(self, name: str) -> ModuleType:
        name = "mathmaze_ui." + name
        if name not in sys.modules:
            self._board.tone(0)  # a note would last for as long as the loading
            __import__(name)
        return sys.modules[name]

    def give_back(self) -> None:
        if len(sys.modules) == len(self._kept):
            return
        for name in list(sys.modules):
            if any(map(name.startswith, _LENT)) and name not in self._kept:
                if not name.startswith(self._in_use):
                    self._board.wipe(sys.modules[name])
                _forget(name)


def _forget(name: str) -> None:
    del sys.modules[name]
    package, _, module = name.rpartition(".")
    if hasattr(sys.modules.get(package), module):
        delattr(sys.modules[package], module)


def make_room(board: Board) -> None:
    """Code needs room in large pieces. If there is none, the canvas gives up what it remembers."""
    try:
        # This collects only if it must, and `clear` gives the piece back at once.
        ([0] * _PIECE_WORDS).clear()
    except MemoryError:
        board.canvas.shed()
        board.tidy()


def take_apart(thing: object) -> None:
    """A stale word on the C stack can keep an object alive. This leaves it nothing to hold."""
    try:
        for name in list(thing.__dict__):
            setattr(thing, name, None)
    except MemoryError:
        pass  # dropping it whole is about to make room
