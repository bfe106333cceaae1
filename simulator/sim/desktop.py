"""What the window and the headless board share. On its own, its clock moves only when told to."""

from __future__ import annotations

import io
import secrets
from collections import deque
from typing import TYPE_CHECKING, BinaryIO

from PIL import Image

from boards.wiring_keys import wiring_keys
from mathmaze_core.ticks import PERIOD
from mathmaze_ui.board import Board, KeyEvent

from ..errors import warn
from ..handhelds import Handheld
from .glass import Glass

if TYPE_CHECKING:
    from mathmaze_core.settings.file import OwnKeys
    from mathmaze_ui.app import App
    from mathmaze_ui.board import Nvm

# As on a device, so that the simulator meets the wrap too.
_FIRST_WRAP_MS = 65000


class PowerOff(BaseException):
    """Ends `run`, which catches every Exception."""


class Desktop(Board):
    def __init__(
        self, handheld: Handheld, settings: bytes | None, nvm: Nvm | None, seed: int | None = None
    ) -> None:
        self.glass = Glass(handheld.width, handheld.height)
        super().__init__(self.glass.display, handheld.seats, nvm, nvm_appends=True)
        self.now = 0  # ms since power-on
        self.edges: deque[tuple[int, bool, int]] = deque()
        self.hertz = 0
        self.colour = 0
        self.dimmed = False
        self._settings = settings
        self._seed = seed

    def edge(self, key: int, pressed: bool) -> None:
        self.edges.append((key, pressed, self.ticks()))

    def picture(self) -> Image.Image:
        self.display.refresh()
        return self.glass.picture()

    def read_key(self, event: KeyEvent) -> bool:
        if not self.edges:
            return False
        event.key, event.pressed, event.time = self.edges.popleft()
        return True

    def ticks(self) -> int:
        return (self.now - _FIRST_WRAP_MS) % PERIOD

    def paint(self) -> None:
        """Painting is most of the cost of a run, so it waits until someone looks."""

    def random_seed(self) -> int:
        return secrets.randbits(30) if self._seed is None else self._seed

    def open_settings(self) -> BinaryIO | None:
        return None if self._settings is None else io.BytesIO(self._settings)

    def own_keys(self) -> OwnKeys:
        return wiring_keys()

    def report(self, error: Exception) -> None:
        raise error

    def warn(self, text: str) -> None:
        warn(text)

    def dim(self, dimmed: bool) -> None:
        self.dimmed = dimmed

    def tone(self, hertz: int) -> None:
        self.hertz = hertz

    def light(self, colour: int) -> None:
        self.colour = colour

    def watch(self, app: App) -> None:
        self.app = app
