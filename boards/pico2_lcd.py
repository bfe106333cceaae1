"""Raspberry Pi Pico 2 or 2 W with a Waveshare Pico-LCD-1.3: the same pins, and a larger drive."""

from .pico_lcd import SEATS, SIZE, make

__all__ = ["SEATS", "SIZE", "make"]

TITLE = "Raspberry Pi Pico 2 with Waveshare Pico-LCD-1.3"
DRIVE_KB = 3072
