"""What the desktop's boards and the web page's share. The page runs this on MicroPython."""

from __future__ import annotations

import io
import os
from typing import TYPE_CHECKING, BinaryIO

from mathmaze_core.ticks import PERIOD
from mathmaze_ui.board import Board, KeyEvent

if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from mathmaze_ui.board import Nvm, Seats

# As on a device, so that every host meets the wrap too.
_FIRST_WRAP_MS = 65000


def ticks_at(now: int) -> int:
    return (now - _FIRST_WRAP_MS) % PERIOD


class Hosted(Board):
    """Its host moves its clock and queues its keys, and reads what the game has asked for."""

    def __init__(
        self,
        display: BusDisplay,
        seats: Seats,
        nvm: Nvm | None,
        settings: bytes | None,
        seed: int | None,
        classes: bytes = b"",
        puzzles: bytes = b"",
    ) -> None:
        super().__init__(display, seats, nvm, True)
        self.now = 0  # ms since power-on
        self.edges: list[tuple[int, bool, int]] = []
        self.hertz = 0
        self.colour = 0
        self.dimmed = False
        self.handouts = classes
        self.packed_puzzles = puzzles
        self._settings = settings
        self._seed = seed

    def edge(self, key: int, pressed: bool, time: int | None = None) -> None:
        self.edges.append((key, pressed, self.ticks() if time is None else time))

    def read_key(self, event: KeyEvent) -> bool:
        if not self.edges:
            return False
        event.key, event.pressed, event.time = self.edges.pop(0)
        return True

    def ticks(self) -> int:
        return ticks_at(self.now)

    def random_seed(self) -> int:
        return int.from_bytes(os.urandom(4), "big") >> 2 if self._seed is None else self._seed

    def open_settings(self) -> BinaryIO | None:
        return None if self._settings is None else io.BytesIO(self._settings)

    def classes(self) -> bytes:
        return self.handouts

    def puzzles(self) -> bytes:
        return self.packed_puzzles

    def dim(self, dimmed: bool) -> None:
        self.dimmed = dimmed

    def tone(self, hertz: int) -> None:
        self.hertz = hertz

    def light(self, colour: int) -> None:
        self.colour = colour
