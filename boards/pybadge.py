"""Adafruit PyBadge, PyBadge LC and EdgeBadge."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_ui.board import Board

TITLE = "Adafruit PyBadge"
SIZE = (160, 128)
DRIVE_KB = 2044
SEATS = ((0,), (2, 1, 3))
REGISTER_PINS = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
# B, A, Start and Select, then the D-pad. Select and A are the two farthest apart.
KEYS = ("p4", "p2", "p3", "p1", "right", "down", "up", "left")


def make() -> Board:
    from .amplifier import Amplifier
    from .buttons import on_shift_register
    from .handheld import Handheld, built_in_display
    from .lights import NeoPixels

    keys = on_shift_register(REGISTER_PINS, KEYS)
    speaker = Amplifier("SPEAKER", "SPEAKER_ENABLE")
    return Handheld(
        built_in_display(), SEATS, keys.read, speaker.tone, NeoPixels("NEOPIXEL", 5).light
    )
