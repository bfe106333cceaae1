"""An emulated Pico with a handheld's screen and keys, running unmodified CircuitPython."""

from __future__ import annotations

import codecs
import json
import random
import re
import subprocess
from base64 import b64decode, b64encode
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from PIL import Image

from .bootloader import drag
from .drive import drive_image
from .install import HERE, PAGES, EmulatorError, firmware, install, unavailable
from .rigs import WAVESHARE, Rig

__all__ = ["EmulatorError", "Paint", "Pico", "unavailable"]

NVM_SIZE = 4096
DRIVE_OFFSET = 0x100000
FLASH_SIZE = 0x200000
# What the ADC reads from a stick that is pushed to its low end, at rest, and at its high end.
STICK = {"-": 0, "": 2100, "+": 4095}
TITLE = re.compile(r"\x1b\]0;.*?\x1b\\", re.DOTALL)
UNFINISHED_TITLE = re.compile(r"\x1b(\](0(;.*)?)?)?\Z", re.DOTALL)
FAULT = re.compile(r"Traceback \(most recent call last\)|(Running|You are) in safe mode")
# The clock rounds, so less than a cycle from a deadline counts as reaching it.
EPSILON_MS = 1e-6
# Optimising the translated code takes Node.js longer than it saves.
UNOPTIMISED = ("--no-wasm-tier-up", "--no-wasm-dynamic-tiering")


class Paint(NamedTuple):
    """One RAMWR burst. displayio sends a changed area as many bursts of a few rows."""

    start_ms: float
    end_ms: float
    pixels: int
    changed_pixels: int
    last_changed_ms: float | None


class Pico:
    """A Pico just powered on. Its time passes only in the `run` methods.

    `files` maps paths on the drive to their contents, and `seed` fixes `os.urandom`. Every input
    pin starts high. `fast=False` leaves every instruction to rp2040js. `rig` is the handheld that
    it passes for. In place of `files`, `flash` gives the whole chip, firmware and all. With
    `computer=False` nothing is on the cable until `plug_in`.

    CircuitPython drops what it prints before USB is up, which is in about the first 170 ms of
    code.py, tracebacks included. `type("\\x04")` runs a finished code.py again, in view.
    """

    def __init__(
        self,
        files: dict[str, bytes] | None = None,
        *,
        rig: Rig = WAVESHARE,
        flash: bytes | None = None,
        nvm: bytes | None = None,
        uf2: Path | None = None,
        seed: int | None = None,
        fast: bool = True,
        computer: bool = True,
    ) -> None:
        path = firmware(uf2)
        reason = unavailable(path)
        if reason or path is None:
            raise EmulatorError(reason)
        if nvm is not None and len(nvm) > NVM_SIZE:
            raise ValueError(f"nvm holds {NVM_SIZE} bytes, not {len(nvm)}")
        folder, bootrom = install()
        if flash is None:
            flash = bytearray(b"\xff" * FLASH_SIZE)
            if not drag(path.read_bytes(), flash):
                raise EmulatorError(f"{path} is not a UF2 file for the RP2040")
            flash[DRIVE_OFFSET - NVM_SIZE : DRIVE_OFFSET] = (nvm or b"").ljust(NVM_SIZE, b"\xff")
            flash[DRIVE_OFFSET:] = drive_image(rig.fitted(files or {}))
        images = {"bootrom": bootrom, "flash": flash}

        self.rig = rig
        self.now = 0.0
        self.console = ""
        self._awaited = 0  # how much of the console `run_until` has returned
        self._held = ""  # the start of a title whose end has yet to come
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._node = subprocess.Popen(
            ["node", *UNOPTIMISED, HERE / "main.mjs", folder, PAGES],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        try:
            encoded = {name: b64encode(image).decode() for name, image in images.items()}
            wired = {"screen": rig.screen._asdict(), "register_pins": rig.register}
            seed = random.Random(seed).getrandbits(32)
            self._ask("boot", seed=seed, fast=fast, computer=computer, **wired, **encoded)
            for key in rig.keys:
                self.set_key(key, False)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Pico:  # noqa: PYI034 (typing.Self needs Python 3.11)
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Cut the power."""
        with self._node:
            self._node.kill()

    def run(self, ms: float) -> None:
        """Let `ms` of emulated time pass."""
        if ms > 0:
            self._ask("run", ms=ms, until_serial=False)

    def run_until(self, text: str, timeout_ms: float = 20000) -> str:
        """Run until `text` is printed, and return the new output up to its end.

        Output is new until this method has returned it, even if it came during `run`. A timeout
        raises, and so does a traceback or safe mode before `text`.
        """
        deadline = self.now + timeout_ms
        while True:
            new = self.console[self._awaited :]
            found = new.find(text)
            fault = FAULT.search(new)
            if fault and not 0 <= found <= fault.start():
                self.run(200)  # for the rest of the message
                self._awaited = len(self.console)
                self._fail(f"CircuitPython stopped before printing {text!r}")
            if found >= 0:
                self._awaited += found + len(text)
                return new[: found + len(text)]
            if deadline - self.now < EPSILON_MS:
                self._fail(f"{text!r} was not printed in {timeout_ms} ms")
            self._ask("run", ms=deadline - self.now, until_serial=True)

    def run_until_still(self, quiet_ms: float = 30, timeout_ms: float = 5000) -> None:
        """Run until no pixel has been sent for `quiet_ms`, counted from now at the earliest."""
        deadline = self.now + timeout_ms
        still_at = self.now + quiet_ms
        while still_at - self.now > EPSILON_MS:
            if deadline - self.now < EPSILON_MS:
                self._fail(f"the screen was not still within {timeout_ms} ms")
            self.run(min(still_at, deadline) - self.now)
            still_at = max(still_at, self._ask("last_pixel_ms") + quiet_ms)

    def set_pin(self, gpio: int, high: bool, after_ms: float = 0) -> None:
        """Drive an input, now or `after_ms` from now."""
        self._ask("set_pin", gpio=gpio, high=bool(high), after_ms=after_ms)

    def set_key(self, key: str, pressed: bool, after_ms: float = 0) -> None:
        """Press or release a key by the game's name for it, however the rig has it wired."""
        wire = self.rig.keys[key]
        if wire[0] == "b":
            self._ask("set_bit", bit=int(wire[1]), high=pressed, after_ms=after_ms)
        elif wire[0] in "xy":
            level = STICK[wire[1] if pressed else ""]
            self._ask("set_analog", channel="xy".index(wire[0]), level=level, after_ms=after_ms)
        else:
            self.set_pin(int(wire), not pressed, after_ms)

    def pin(self, gpio: int) -> bool:
        """An output's level. A pin on PWM counts as high unless its duty is 0."""
        return self._ask("pin", gpio=gpio)

    def pwm(self, gpio: int) -> tuple[float, float] | None:
        """The frequency and the duty (0 to 1) of a pin on PWM."""
        wave = self._ask("pwm", gpio=gpio)
        return (wave[0], wave[1]) if wave else None

    def type(self, text: str) -> None:
        """Send `text` to the serial console. Enter is a carriage return."""
        self._ask("type", text=text)

    def plug_in(self) -> None:
        self._ask("plug_in")

    def set_port(self, is_open: bool) -> None:
        """Have a program open or close the console, which it shows by DTR."""
        self._ask("set_port", open=is_open)

    def host_write(self) -> None:
        """Have the computer rewrite one sector of the drive, unchanged, once time runs."""
        self._ask("host_write")

    def screen(self) -> Image.Image:
        """What the player sees, ignoring the backlight. It is black while asleep or off."""
        screen = self.rig.screen
        glass = Image.frombytes("RGB", screen.glass, b64decode(self._ask("screen")))
        return glass.transpose(screen.mount) if screen.mount else glass

    def paints(self) -> list[Paint]:
        """The bursts of pixels since the last call."""
        return [Paint(**paint) for paint in self._ask("paints")]

    def commands(self) -> list[tuple[float, int, bytes]]:
        """(ms, command, data) of every display command so far but CASET, RASET and RAMWR."""
        return [(ms, command, bytes(data)) for ms, command, data in self._ask("commands")]

    def screen_reset_ms(self) -> float:
        return self._ask("screen_reset_ms")

    def nvm(self) -> bytes:
        """The nvm block as it is in flash, to boot another Pico with."""
        return b64decode(self._ask("nvm"))

    def flash(self) -> bytes:
        """The whole flash chip as it is now."""
        return b64decode(self._ask("flash"))

    def flash_writes(self) -> list[tuple[float, str, int, int]]:
        """(ms, "erase" or "program", offset, length) of every write so far, the drive's too."""
        return [tuple(write) for write in self._ask("flash_writes")]

    def flash_changes(self) -> list[tuple[int, bytes | int]]:
        """The same writes as (offset, the bytes programmed or the length erased)."""
        changes = self._ask("flash_changes")
        return [(at, what if isinstance(what, int) else b64decode(what)) for at, what in changes]

    def _ask(self, name: str, **arguments: object) -> Any:
        assert self._node.stdin
        assert self._node.stdout
        self._node.stdin.write(json.dumps({"name": name, **arguments}).encode() + b"\n")
        self._node.stdin.flush()
        line = self._node.stdout.readline()
        if not line:
            self._fail("the emulator's process ended")
        reply = json.loads(line)
        self.now = float(reply["now"])
        self._receive(b64decode(reply["serial"]))
        if "error" in reply:
            self._fail(f"{name}: {reply['error']}")
        return reply["result"]

    def _receive(self, serial: bytes) -> None:
        text = TITLE.sub("", self._held + self._decoder.decode(serial))
        unfinished = UNFINISHED_TITLE.search(text)
        end = unfinished.start() if unfinished else len(text)
        self.console += text[:end]
        self._held = text[end:]

    def _fail(self, reason: str) -> NoReturn:
        tail = self.console[-2000:]
        raise EmulatorError(f"At {self.now:.0f} ms, {reason}. The console ends:\n{tail}")
