"""Just enough of CircuitPython for a board file to set itself up, with each board's real pins."""

import io
import os
import re
import sys
from collections import deque
from importlib import metadata
from types import SimpleNamespace
from unittest import mock

import pytest

import boards

FAKED = (
    "board keypad supervisor microcontroller digitalio analogio pwmio audioio audiocore busio "
    "fourwire busdisplay neopixel_write usb_cdc"
)


def definition(board_id):
    """CircuitPython's own list of a board's pins, and of its modules."""
    stubs = metadata.distribution("circuitpython-stubs")
    text = stubs.locate_file(f"board_definitions/{board_id}/__init__.pyi").read_text()
    modules = re.search(r"Included modules: (.*)", text)[1].split(", ")
    return re.findall(r"(?m)^(\w+): ", text), set(modules)


class Queue(deque):
    overflowed = False

    def get_into(self, event):
        if not self:
            return False
        event.key_number, event.pressed, event.timestamp = self.popleft()
        return True

    def clear(self):
        self.overflowed = False


@pytest.fixture
def plug_in(monkeypatch):
    def power_on(board_id, built_for=None, settings=b""):
        fakes = SimpleNamespace(**{name: mock.MagicMock() for name in FAKED.split()})
        pins, modules = definition(board_id)
        fakes.board = SimpleNamespace(**{pin: pin for pin in pins} | {"board_id": board_id})
        if "DISPLAY" in pins:
            fakes.board.DISPLAY = mock.Mock()
        fakes.queue, fakes.pins = Queue(), {}
        for scanner in (fakes.keypad.Keys, fakes.keypad.ShiftRegisterKeys):
            scanner.return_value.events = fakes.queue
        for part in (fakes.digitalio.DigitalInOut, fakes.analogio.AnalogIn):
            part.side_effect = lambda pin: fakes.pins.setdefault(pin, mock.Mock(value=33500))
        for name in FAKED.split():
            monkeypatch.setitem(sys.modules, name, getattr(fakes, name))
        chip = SimpleNamespace(sysname="rp2040" if "rp2pio" in modules else "samd51")
        monkeypatch.setattr(os, "uname", lambda: chip, raising=False)
        forget()
        if built_for:
            monkeypatch.setitem(sys.modules, "boards.built", SimpleNamespace(NAME=built_for))
        from boards import handheld

        monkeypatch.setattr(handheld, "open_settings", lambda: io.BytesIO(settings))
        with mock.patch("displayio.release_displays") as fakes.release_displays:
            return boards.find(), fakes

    def forget():
        for name in [name for name in sys.modules if name.startswith("boards.")]:
            del sys.modules[name]
            vars(boards).pop(name.partition(".")[2], None)

    yield power_on
    monkeypatch.undo()
    forget()
