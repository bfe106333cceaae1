"""Adafruit PyGamer."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_ui.board import Board

TITLE = "Adafruit PyGamer"
SIZE = (160, 128)
DRIVE_KB = 8188
SEATS = ((0,), (1, 3, 2))
REGISTER_PINS = ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
# B, A, Start and Select. Select and A are the two farthest apart.
KEYS = ("p4", "p2", "p3", "p1")


def make() -> Board:
    from .amplifier import Amplifier
    from .buttons import on_shift_register
    from .handheld import Handheld, built_in_display
    from .lights import NeoPixels
    from .stick import Stick

    keys = Stick("JOYSTICK_X", "JOYSTICK_Y", on_shift_register(REGISTER_PINS, KEYS))
    speaker = Amplifier("SPEAKER", "SPEAKER_ENABLE")
    return Handheld(
        built_in_display(), SEATS, keys.read, speaker.tone, NeoPixels("NEOPIXEL", 5).light
    )
