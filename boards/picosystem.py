"""Pimoroni PicoSystem."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_ui.board import Board

TITLE = "Pimoroni PicoSystem"
SIZE = (240, 240)
DRIVE_KB = 15360
SEATS = ((0,), (2, 1, 3))
# The buttons form a diamond, with Y on its left and A on its right.
KEYS = {"up": "SW_UP", "down": "SW_DOWN", "left": "SW_LEFT", "right": "SW_RIGHT"}
KEYS.update({"p1": "SW_Y", "p2": "SW_A", "p3": "SW_X", "p4": "SW_B"})


def make() -> Board:
    from .buttons import to_ground
    from .buzzer import Buzzer
    from .handheld import Handheld, built_in_display
    from .lights import ColourLed

    led = ColourLed(("LED_R", "LED_G", "LED_B"))
    return Handheld(
        built_in_display(), SEATS, to_ground(KEYS).read, Buzzer("AUDIO").tone, led.light
    )
