"""What every CircuitPython handheld has in common."""

from __future__ import annotations

import gc
import os
import time

import bitmaptools
import board
import displayio
import microcontroller
import supervisor
import usb_cdc

from mathmaze_ui.board import SAVE_FILE, Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, BinaryIO

    from busdisplay import BusDisplay

    from mathmaze_core.settings.file import OwnKeys
    from mathmaze_ui.board import KeyEvent, Seats
    from mathmaze_ui.canvas.canvas import Canvas

_SPARE_NAMES = 256


class Panel:
    """A screen as the canvas reaches it: past displayio, straight over its bus."""

    waking: Iterable[None] = ()  # the steps that are left before it shows a picture

    def __init__(self, display: BusDisplay, left: int = 0, top: int = 0) -> None:
        """`left` and `top` are its `colstart` and `rowstart`, which Python cannot read back."""
        self.display = display
        self.width, self.height, self.rotation = display.width, display.height, display.rotation
        self.left, self.top = left, top
        self.send: Callable[[int, Any], None] = display.bus.send
        self.bitmap: Callable[[int, int, int], Any] = displayio.Bitmap
        self.fill_region: Callable[[Any, int, int, int, int, int], None] = bitmaptools.fill_region


def built_in_display(left: int = 0, top: int = 0) -> Panel:
    """As the firmware set it up. Releasing it has hung a PyBadge."""
    return Panel(board.DISPLAY, left, top)  # type: ignore[attr-defined]


def _settings_files() -> list[str]:
    # Notepad adds the .txt unasked, beside the empty file that a new drive has.
    found = []
    for name in ("settings.toml", "settings.toml.txt"):
        try:
            if os.stat("/" + name)[6]:
                found.append(name)
        except OSError:
            pass
    return found


def open_settings() -> BinaryIO | None:
    try:
        return open("/" + _settings_files()[0], "rb")
    except (IndexError, OSError):
        return None


def _start_of(path: str) -> bytes:
    """No file of ours is longer, and another's must not fill the heap."""
    try:
        with open(path, "rb") as file:
            return file.read(min(os.stat(path)[6], 4096))
    except OSError:
        return b""


class Handheld(Board):
    def __init__(
        self,
        display: Panel | BusDisplay,
        seats: Seats,
        keys: Callable[[KeyEvent], bool],
        speaker: Callable[[int], None] | None = None,
        lights: Callable[[int], None] | None = None,
    ) -> None:
        self._panel = display if isinstance(display, Panel) else Panel(display)
        display = self._panel.display
        display.auto_refresh = False
        # Other chips erase all of nvm for every write.
        appends = os.uname().sysname.startswith("rp2")
        super().__init__(display, seats, microcontroller.nvm, appends)
        self.chip_id = bytes(microcontroller.cpu.uid)
        # After a reload, a computer may be in the middle of copying.
        self._has_reloaded = supervisor.runtime.run_reason != supervisor.RunReason.STARTUP
        self._keys = keys
        self._speaker = speaker
        self._lights = lights

    def make_canvas(self) -> Canvas:
        from mathmaze_ui.canvas.handheld import HandheldCanvas

        return HandheldCanvas(self._panel)

    def wake(self, wholly: bool = True) -> None:
        for _ in self._panel.waking:
            if not wholly:
                return
        self._panel.waking = ()

    def scratch(self) -> memoryview:
        return self.canvas.lend()

    def read_key(self, event: KeyEvent) -> bool:
        return self._keys(event)

    def ticks(self) -> int:
        return supervisor.ticks_ms()

    def rest(self) -> None:
        time.sleep(0.004)

    def random_seed(self) -> int:
        return int.from_bytes(os.urandom(3), "little")

    def open_settings(self) -> BinaryIO | None:
        self.unread = "".join(_settings_files()[1:])
        return open_settings()

    def classes(self) -> bytes:
        return _start_of("/classes.bin")

    def puzzles(self) -> bytes:
        return _start_of("/puzzles.bin")

    def open_save_file(self) -> BinaryIO | None:
        for mode in ("rb",) if self._has_reloaded and self.has_computer() else ("r+b", "rb"):
            try:
                return open("/" + SAVE_FILE, mode)  # type: ignore[return-value]
            except OSError:
                pass
        self.warn(f"{SAVE_FILE} is missing, so a power cut can lose the saves. Deploy again.")
        return None

    def sync(self) -> None:
        os.sync()  # flush() would rewrite the folder's sector too

    def has_computer(self) -> bool:
        return supervisor.runtime.usb_connected

    def own_keys(self) -> OwnKeys:
        from .wiring_keys import wiring_keys

        return wiring_keys()

    def report(self, error: Exception) -> None:
        import traceback

        traceback.print_exception(error)

    def asked(self) -> bool:
        console = usb_cdc.console  # None if a boot.py has turned it off
        # Up to 9.2.6, bytes are counted on a closed port, but reading them waits for it to open.
        if console is None or not console.connected or not console.in_waiting:
            return False
        console.timeout = console.write_timeout = 0
        return b"?" in console.read(console.in_waiting)

    def send(self, data: bytes) -> int:
        return usb_cdc.console.write(data) or 0  # type: ignore[union-attr]

    def tidy(self) -> None:
        gc.collect()

    def wipe(self, module: Any) -> None:
        # One stale word on the stack can keep a class alive, and through it a whole scene.
        module.__dict__.clear()

    def expect_more_code(self) -> None:
        # At about its 620th name, CircuitPython needs 3.9 KB in one piece, which a game in a small
        # heap cannot spare. These bring that about now.
        for number in range(_SPARE_NAMES):
            hasattr(self, "%x" % number)  # noqa: UP031

    def tone(self, hertz: int) -> None:
        if self._speaker:
            self._speaker(hertz)

    def light(self, colour: int) -> None:
        if self._lights:
            self._lights(colour)

    def keep_running(self, in_game: bool) -> None:
        supervisor.runtime.autoreload = not in_game
