"""Starts an SPI screen with as few commands as its data sheet allows."""

from __future__ import annotations

import time

import board
import busdisplay
import busio
import displayio
import fourwire
import supervisor

from .handheld import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Both chips want this long from a reset to waking, and as long again to wake.
_WAKE_MS = 120
_SLEEP_OUT = 0x11
# Each command is its code and its data: 16 bits a pixel, and for an ST7789 inverted and normal.
_ILI9341 = (b"\x3a\x55",)
_ST7789 = (b"\x3a\x55", b"\x21", b"\x13")
_TURN = 0x36
_ON = b"\x29"
# The start-up commands, how the memory is read when upright, the width, the first row in use, and
# the fastest clock.
_SCREENS = {
    "st7789": (_ST7789, 0xC0, 240, 80, 62_500_000),
    "st7789_320": (_ST7789, 0xC0, 320, 0, 62_500_000),
    "ili9341": (_ILI9341, 0x48, 320, 0, 32_000_000),
}
# The panel does the rotating, for nothing. These bits of that reading change at each quarter turn.
_TURNED = (0x00, 0x60, 0xC0, 0xA0)


def start(screen: str, pins: dict[str, str], rotation: int) -> Panel:
    """`pins` names sck, mosi and dc, and cs, reset and backlight where they are wired."""
    commands, upright, width, first_row, baudrate = _SCREENS[screen]
    pin = {name: getattr(board, pins[name]) for name in pins}
    displayio.release_displays()
    # With no CS pin, a screen finds the start of a byte only in SPI mode 3.
    mode_3 = int("cs" not in pin)
    bus = fourwire.FourWire(
        busio.SPI(pin["sck"], pin["mosi"]),
        command=pin["dc"],
        chip_select=pin.get("cs"),
        reset=pin.get("reset"),
        baudrate=baudrate,
        polarity=mode_3,
        phase=mode_3,
    )
    reset_at = supervisor.ticks_ms()
    left, top = first_row * (rotation == 90), first_row * (rotation == 0)
    sideways = rotation % 180 != 0
    display = busdisplay.BusDisplay(
        bus,
        b"",
        width=width if sideways else 240,
        height=240 if sideways else width,
        colstart=left,
        rowstart=top,
        backlight_pin=pin.get("backlight"),
        auto_refresh=False,
    )
    panel = Panel(display, left, top)
    turn = bytes([_TURN, upright ^ _TURNED[rotation // 90]])
    panel.waking = _waking(bus, reset_at, commands + (turn, _ON))
    return panel


def _waking(bus: fourwire.FourWire, reset_at: int, commands: tuple[bytes, ...]) -> Iterator[None]:
    """In two steps, so that the game loads during the waits."""
    _wait(reset_at)
    bus.send(_SLEEP_OUT, b"")
    woken_at = supervisor.ticks_ms()
    yield
    _wait(woken_at)
    for command in commands:
        bus.send(command[0], command[1:])


def _wait(began: int) -> None:
    while (supervisor.ticks_ms() - began) & 0x1FFFFFFF <= _WAKE_MS:
        time.sleep(0.001)
