"""What the window and the headless board share. On its own, its clock moves only when told to."""

from __future__ import annotations

from typing import TYPE_CHECKING, BinaryIO

from PIL import Image

from boards.wiring_keys import wiring_keys
from classroom.files.errors import warn

from ..hosting.handhelds import Handheld
from ..hosting.hosted import Hosted
from .glass import Glass

if TYPE_CHECKING:
    from collections.abc import Callable

    from mathmaze_core.settings.file import OwnKeys
    from mathmaze_ui.app import App
    from mathmaze_ui.board import Nvm
    from mathmaze_ui.canvas.canvas import Canvas


class PowerOff(BaseException):
    """Ends `run`, which catches every Exception."""


class Desktop(Hosted):
    def __init__(
        self,
        handheld: Handheld,
        settings: bytes | None,
        nvm: Nvm | None,
        seed: int | None = None,
        classes: bytes = b"",
        puzzles: bytes = b"",
    ) -> None:
        self.glass = Glass(handheld.width, handheld.height)
        super().__init__(self.glass.display, handheld.seats, nvm, settings, seed, classes, puzzles)

    def make_canvas(self) -> Canvas:
        # Looked up now, so that a test can put the built modules in the source's place.
        from mathmaze_ui.canvas.handheld import HandheldCanvas

        return HandheldCanvas(self.glass)

    def scratch(self) -> memoryview:
        return self.canvas.lend() if hasattr(self, "canvas") else super().scratch()

    def picture(self) -> Image.Image:
        return self.glass.picture()

    def open_save_file(self) -> BinaryIO | None:
        # A memory that has a save file beside it, as a state folder has, opens it.
        opener: Callable[[], BinaryIO | None] | None = getattr(self.nvm, "open_save_file", None)
        return opener() if opener else None

    def own_keys(self) -> OwnKeys:
        return wiring_keys()

    def report(self, error: Exception) -> None:
        raise error

    def warn(self, text: str) -> None:
        warn(text)

    def watch(self, app: App) -> None:
        self.app = app
