"""Any Pico with an SPI screen and arcade buttons, wired as settings.toml says."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_ui.board import Board

TITLE = "Do-it-yourself Pico with arcade buttons"
SIZE = (320, 240)
DRIVE_KB = 1024
SEATS = ((0, 2), (1, 3))
# The defaults, which docs/diy.md shows as a wiring table.
KEYS = {"up": "GP2", "down": "GP3", "left": "GP4", "right": "GP5", "menu": "GP6"}
KEYS.update({"p1": "GP14", "p2": "GP16", "p3": "GP15", "p4": "GP17"})
SCREEN = {"sck": "GP10", "mosi": "GP11", "dc": "GP8", "cs": "GP9"}
SCREEN.update({"reset": "GP12", "backlight": "GP13"})
SPEAKER = {"speaker": "GP18"}


def make() -> Board:
    from . import panel
    from .buttons import to_ground
    from .buzzer import Buzzer
    from .handheld import Handheld
    from .wiring import Wiring

    wiring = Wiring()
    keys, screen, speaker = wiring.pins(KEYS), wiring.pins(SCREEN), wiring.pins(SPEAKER)
    display = panel.start(wiring.screen, screen, rotation=270 if wiring.flipped else 90)
    seats = ((0, 2) if "p3" in keys else (0,), (1, 3) if "p3" in keys and "p4" in keys else (1,))
    tone = Buzzer(speaker["speaker"]).tone if speaker else None
    return Handheld(display, seats, to_ground(keys).read, tone)
