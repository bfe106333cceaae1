"""Starts an SPI screen with as few commands as its data sheet allows."""

from __future__ import annotations

import time

import board
import busdisplay
import busio
import displayio
import fourwire

from .handheld import Panel

# Each command is its code, a count of data bytes (0x80 more if a delay in ms follows), and
# those. Both chips want 120 ms from a reset to waking, and 120 ms to wake.
_WAKE = b"\x11\x80\x78\x3a\x81\x55\x00"
_ST7789 = _WAKE + b"\x21\x80\x00\x13\x80\x00"
_TURN = b"\x36\x81"
_ON = b"\x00\x29\x80\x00"
# The start-up commands, how the memory is read when upright, the width, the first row in use, and
# the fastest clock.
_SCREENS = {
    "st7789": (_ST7789, 0xC0, 240, 80, 62_500_000),
    "st7789_320": (_ST7789, 0xC0, 320, 0, 62_500_000),
    "ili9341": (_WAKE, 0x48, 320, 0, 32_000_000),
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
    time.sleep(0.12)
    left, top = first_row * (rotation == 90), first_row * (rotation == 0)
    sideways = rotation % 180 != 0
    display = busdisplay.BusDisplay(
        bus,
        commands + _TURN + bytes([upright ^ _TURNED[rotation // 90]]) + _ON,
        width=width if sideways else 240,
        height=240 if sideways else width,
        colstart=left,
        rowstart=top,
        backlight_pin=pin.get("backlight"),
        auto_refresh=False,
    )
    return Panel(display, left, top)
