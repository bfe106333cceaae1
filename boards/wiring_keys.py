"""The do-it-yourself handheld's keys in settings.toml.

Other boards check them and pass them by, so that one file serves a mixed set.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.settings.file import OwnKeys

_PARTS = "up down left right p1 p2 p3 p4 menu sck mosi dc cs reset backlight speaker"


def wiring_keys() -> OwnKeys:
    pins = [f"gp{number}" for number in range(29) if not 23 <= number <= 25] + ["none"]
    keys: OwnKeys = {"pin_" + part: (pins, "gp0-gp22, gp26-gp28, none") for part in _PARTS.split()}
    keys["screen"] = (("st7789", "st7789_320", "ili9341"), "st7789, st7789_320, ili9341")
    keys["screen_flip"] = (range(2), "0, 1")
    return keys
