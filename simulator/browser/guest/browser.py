"""The page as a board, and how this MicroPython is fitted to the game."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING, Any

from mathmaze_ui.modules import Loan

from ...hosting.hosted import Hosted

if TYPE_CHECKING:
    from mathmaze_ui.board import Seats
    from mathmaze_ui.canvas.canvas import Canvas

    from .opening import Opening

_SEATS = ((0, 2), (1, 3))


def _urandom(size: int) -> bytes:
    with open("/dev/urandom", "rb") as file:
        return file.read(size)


os.urandom = _urandom  # which this MicroPython lacks
# A handheld forgets a screen's code to spare its heap. Here, loading it again would delay a touch.
Loan.give_back = lambda *_: None  # type: ignore[method-assign]


def seats_of(handheld: dict[str, Any] | None) -> Seats:
    return (tuple(handheld["seats"][0]), tuple(handheld["seats"][1])) if handheld else _SEATS


class Browser(Hosted):
    bounce_ms = 0  # the computer has dealt with that
    record_room = 0

    def __init__(self, handheld: dict[str, Any] | None, size: list[int], opening: Opening) -> None:
        no_display: Any = None
        file, seed = opening.file.encode(), opening.given.get("seed")
        # No nvm: tabs share their saves a section at a time, as shared_save.py has it.
        seats = seats_of(handheld)
        super().__init__(no_display, seats, None, file, seed, opening.classes, opening.puzzles)
        self.verbs: list[Any] = []  # for the painter
        self.words: list[str] = []  # for the narrator
        self._handheld = handheld
        self._size = size

    def make_canvas(self) -> Canvas:
        width, height = self._size
        if self._handheld:
            from .pixels import PixelCanvas

            return PixelCanvas(width, height, self.verbs, self.words)
        from .sharp import SharpCanvas

        return SharpCanvas(width, height, self.verbs, self.words)

    def report(self, error: Exception) -> None:
        sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]
