"""The page as a board. It only notes what the game asks for, and the page's scripts do it."""

from __future__ import annotations

import io
import sys
from typing import Any, BinaryIO

from mathmaze_core.ticks import PERIOD
from mathmaze_ui.board import Board, KeyEvent

from .display import Display

# As on a device, so that the page meets the wrap too.
_FIRST_WRAP_MS = 65000


def urandom(size: int) -> bytes:
    """`os.urandom`, which this MicroPython lacks."""
    with open("/dev/urandom", "rb") as file:
        return file.read(size)


def ticks_at(now: int) -> int:
    return (now - _FIRST_WRAP_MS) % PERIOD


class Browser(Board):
    bounce_ms = 0  # the computer has dealt with that

    def __init__(self, handheld: dict[str, Any], settings: str, seed: int | None) -> None:
        self.glass = Display(handheld["width"], handheld["height"])
        left, right = handheld["seats"]
        # No nvm: tabs share their saves a section at a time, as shelf.py has it.
        super().__init__(self.glass, (tuple(left), tuple(right)), None, True)  # type: ignore[arg-type]
        self.now = 0  # ms since power-on
        self.hertz = 0
        self.colour = 0
        self._edges: list[tuple[int, bool, int]] = []
        self._settings = settings
        self._seed = seed

    def edge(self, key: int, pressed: bool, time: int) -> None:
        self._edges.append((key, pressed, time))

    def read_key(self, event: KeyEvent) -> bool:
        if not self._edges:
            return False
        event.key, event.pressed, event.time = self._edges.pop(0)
        return True

    def ticks(self) -> int:
        return ticks_at(self.now)

    def random_seed(self) -> int:
        return int.from_bytes(urandom(4), "big") >> 2 if self._seed is None else self._seed

    def open_settings(self) -> BinaryIO | None:
        return io.BytesIO(self._settings.encode())

    def report(self, error: Exception) -> None:
        sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]

    def tone(self, hertz: int) -> None:
        self.hertz = hertz

    def light(self, colour: int) -> None:
        self.colour = colour
