"""The harness itself, checked with tiny programs."""

from __future__ import annotations

import textwrap
from typing import Any

import pytest

from .pico import EmulatorError, Pico, unavailable

pytestmark = pytest.mark.skipif(unavailable() is not None, reason=unavailable() or "")

PREAMBLE = """
import board, microcontroller, os, supervisor, time
while not supervisor.runtime.serial_connected:
    time.sleep(0.01)
"""

# The start-up commands are those of Adafruit's driver, without its long delays.
DISPLAY = r"""
import busdisplay, busio, displayio, fourwire
spi = busio.SPI(board.GP10, board.GP11)
bus = fourwire.FourWire(
    spi, command=board.GP8, chip_select=board.GP9, reset=board.GP12, baudrate=62_500_000
)
display = busdisplay.BusDisplay(
    bus, b"\x01\x00\x11\x00\x3a\x01\x55\x36\x01\x08\x13\x00\x29\x00\x36\x01\xc0\x21\x00",
    width=240, height=240, rowstart=80, rotation=270, auto_refresh=False,
    backlight_pin=board.GP13, brightness=0.5,
)
bitmap = displayio.Bitmap(240, 240, 4)
palette = displayio.Palette(4)
for index, color in enumerate((0, 0xFF0000, 0x00FF00, 0x0000FF)):
    palette[index] = color
bitmap[0, 0], bitmap[239, 0], bitmap[0, 239] = 1, 2, 3
group = displayio.Group()
group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
display.root_group = group
print("painting")
display.refresh()
time.sleep(0.1)
bitmap[100, 50] = 1
display.refresh()
time.sleep(100)
"""


def boot(code: str, files: dict[str, bytes] | None = None, **options: Any) -> Pico:
    return Pico(
        {"code.py": (PREAMBLE + textwrap.dedent(code)).encode(), **(files or {})}, **options
    )


def test_console_shows_output_takes_input_and_reports_faults() -> None:
    code = """
        from folder.module import WORD
        print("version", os.uname().release, WORD)
        print("echo", len(input()))
        1 / 0
    """
    with boot(code, {"lib/folder/module.py": "WORD = 'здравей'".encode()}) as pico:
        assert pico.now == 0
        version = pico.run_until("здравей").split()[-2]
        assert int(version.split(".")[0]) >= 9
        with pytest.raises(EmulatorError, match="not printed in 50 ms"):
            pico.run_until("echo", 50)
        pico.type("x" * 100 + "\r")
        pico.run_until("echo 100")
        with pytest.raises(EmulatorError, match="ZeroDivisionError"):
            pico.run_until("Code done")
        assert "\x1b]" not in pico.console


def test_key_edges_arrive_on_time() -> None:
    code = """
        import keypad
        keys = keypad.Keys((board.GP15, board.GP17), value_when_pressed=False, interval=0.001)
        print("ready")
        time.sleep(0.1)
        down, up = keys.events.get(), keys.events.get()
        print(down.key_number, down.pressed, up.released, up.timestamp - down.timestamp, "done")
    """
    with boot(code) as pico:
        pico.run_until("ready")
        pico.set_pin(17, False, after_ms=10.5)
        pico.set_pin(17, True, after_ms=50.5)
        *event, held_ms, _ = pico.run_until("done").split()
        assert event == ["1", "True", "True"]
        assert int(held_ms) == pytest.approx(40, abs=2)


def test_picture_is_upright_and_paints_are_logged() -> None:
    with boot(DISPLAY) as pico:
        pico.run_until("painting")
        pico.run_until_still()
        screen = pico.screen()
        corners = [screen.getpixel(at) for at in ((0, 0), (239, 0), (0, 239), (239, 239))]
        assert corners == [(248, 0, 0), (0, 252, 0), (0, 0, 248), (0, 0, 0)]
        assert sum(paint.pixels for paint in pico.paints()) >= 240 * 240
        assert (0x36, b"\xc0") in [command[1:] for command in pico.commands()]
        assert pico.pwm(13) == pytest.approx((50_000, 0.5), rel=0.01)
        assert pico.pwm(12) is None
        assert pico.pin(12)

        pico.run(200)
        assert sum(paint.changed_pixels for paint in pico.paints()) == 1
        assert pico.screen().getpixel((100, 50)) == (248, 0, 0)


def test_nvm_survives_a_power_cycle() -> None:
    code = """
        nvm = microcontroller.nvm
        print("found", nvm[5])
        nvm[5] = (nvm[5] + 8) % 256
        print("saved")
    """
    with boot(code) as pico:
        assert "found 255" in pico.run_until("saved")
        nvm = pico.nvm()
    with boot(code, nvm=nvm) as pico:
        assert "found 7" in pico.run_until("saved")
        assert pico.nvm() == b"\xff" * 5 + b"\x0f" + b"\xff" * 4090
        assert ("erase", 0xFF000, 4096) in [write[1:] for write in pico.flash_writes()]


def test_a_write_by_the_computer_restarts_the_code() -> None:
    with boot("print('started')\ntime.sleep(100)") as pico:
        pico.run_until("started")
        pico.host_write()
        assert "auto-reload" in pico.run_until("started", 3000)


def test_fast_path_matches_rp2040js_to_the_cycle() -> None:
    code = "print(os.urandom(8), 3**200 // 7**30, -7.5 / 3, sorted('maze'), 'done')"
    runs = []
    for fast in (True, False):
        with boot(code, seed=1, fast=fast) as pico:
            runs.append((pico.run_until("done"), pico.now, pico.flash_writes()))
    assert runs[0] == runs[1]
