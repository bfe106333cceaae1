"""Raspberry Pi Pico or Pico W with a Waveshare Pico-LCD-1.3."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_ui.board import Board

TITLE = "Raspberry Pi Pico with Waveshare Pico-LCD-1.3"
SIZE = (240, 240)
DRIVE_KB = 1024
SEATS = ((), (0, 2, 3, 1))
# A, B, X and Y stand in a column, so the first two players get its ends.
KEYS = {"up": "GP2", "down": "GP18", "left": "GP16", "right": "GP20", "menu": "GP3"}
KEYS.update({"p1": "GP15", "p2": "GP21", "p3": "GP17", "p4": "GP19"})
SCREEN = {"sck": "GP10", "mosi": "GP11", "dc": "GP8", "cs": "GP9"}
SCREEN.update({"reset": "GP12", "backlight": "GP13"})


def make() -> Board:
    from . import panel
    from .buttons import to_ground
    from .handheld import Handheld

    return Handheld(panel.start("st7789", SCREEN, rotation=270), SEATS, to_ground(KEYS).read)
