"""The page as a board, and how this MicroPython is fitted to the game."""

from __future__ import annotations

import os
import sys
from typing import Any

from mathmaze_ui.modules import Loan

from ...hosting.hosted import Hosted
from .display import Display


def _urandom(size: int) -> bytes:
    with open("/dev/urandom", "rb") as file:
        return file.read(size)


os.urandom = _urandom  # which this MicroPython lacks
# A handheld forgets a screen's code to spare its heap. Here, loading it again would delay a touch.
Loan.give_back = lambda self: None  # type: ignore[method-assign]


class Browser(Hosted):
    bounce_ms = 0  # the computer has dealt with that

    def __init__(self, handheld: dict[str, Any], settings: str, seed: int | None) -> None:
        display: Any = Display(handheld["width"], handheld["height"])
        self.glass: Display = display
        left, right = handheld["seats"]
        # No nvm: tabs share their saves a section at a time, as shelf.py has it.
        super().__init__(display, (tuple(left), tuple(right)), None, settings.encode(), seed)

    def report(self, error: Exception) -> None:
        sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]
