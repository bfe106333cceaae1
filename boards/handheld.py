"""What every CircuitPython handheld has in common."""

from __future__ import annotations

import gc
import os
import time

import board
import microcontroller
import supervisor
import usb_cdc

from mathmaze_ui.board import SAVE_FILE, Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

    from busdisplay import BusDisplay

    from mathmaze_core.settings.file import OwnKeys
    from mathmaze_ui.board import KeyEvent, Seats


def built_in_display() -> BusDisplay:
    """As the firmware set it up. Releasing it has hung a PyBadge."""
    return board.DISPLAY  # type: ignore[attr-defined, no-any-return]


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


class Handheld(Board):
    def __init__(
        self,
        display: BusDisplay,
        seats: Seats,
        keys: Callable[[KeyEvent], bool],
        speaker: Callable[[int], None] | None = None,
        lights: Callable[[int], None] | None = None,
    ) -> None:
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
        try:
            with open("/classes.bin", "rb") as file:
                return file.read()
        except OSError:
            return b""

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

    def tone(self, hertz: int) -> None:
        if self._speaker:
            self._speaker(hertz)

    def light(self, colour: int) -> None:
        if self._lights:
            self._lights(colour)

    def keep_running(self, in_game: bool) -> None:
        supervisor.runtime.autoreload = not in_game
