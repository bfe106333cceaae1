"""Each handheld's screen and keys, wired to the emulated Pico.

The facts are from CircuitPython's board definitions and the makers' pages, never from our board
files, which are what is being checked.
"""

from pathlib import Path
from typing import NamedTuple

from PIL.Image import Transpose

from mathmaze_ui.board import KEY_NAMES


class Screen(NamedTuple):
    """`glass` is the part of the controller's memory that shows, and `mount` how it is fitted."""

    glass: tuple[int, int] = (240, 240)
    mount: Transpose | None = Transpose.ROTATE_90
    rows: int = 320
    inverted: bool = True
    bgr: bool = False
    spi: int = 1
    dc: int = 8
    cs: int | None = 9
    reset: int = 12


class Rig(NamedTuple):
    """A key is a GPIO, a bit of the shift register ("b3"), or an end of the stick ("x-")."""

    board_id: str
    screen: Screen
    wires: str
    register: tuple[int, int, int] | None = None
    # For the stand-in: the pins' names, and a built-in screen's SCK, MOSI, backlight and MADCTL.
    pins: dict[str, int] = {}
    built_in: tuple[int, int, int, int] | None = None
    samd: bool = False

    @property
    def keys(self) -> dict[str, str]:
        return dict(zip(KEY_NAMES, self.wires.split(), strict=False))

    def fitted(self, files: dict[str, bytes]) -> dict[str, bytes]:
        """The drive, with the stand-in run before its code.py where the Pico needs one."""
        if self.board_id == "raspberry_pi_pico":
            return files
        screen = self.screen
        size = screen.glass[::-1] if screen.mount else screen.glass
        display = self.built_in and (*self.built_in, screen.dc, screen.cs, screen.reset, *size)
        facts = (self.board_id, self.pins, display, screen.inverted, self.samd)
        source = Path(__file__).with_name("stand_in.py").read_bytes()
        return files | {
            "stand_in.py": source + f"become{facts!r}\n".encode(),
            "code.py": b"import stand_in\n" + files["code.py"],
        }


def _switches(board_id, screen, wires, built_in, **pins):
    names = [f"SW_{name}" for name in ("UP", "DOWN", "LEFT", "RIGHT", "Y", "A", "X", "B")]
    pins |= dict(zip(names, map(int, wires.split()), strict=True))
    return Rig(board_id, screen, wires, pins=pins, built_in=built_in)


def _samd(board_id, wires, **pins):
    """Its pins are not the RP2040's, so any free ones stand for them."""
    pins |= {"BUTTON_CLOCK": 2, "BUTTON_OUT": 3, "BUTTON_LATCH": 4}
    pins |= {"SPEAKER": 0, "SPEAKER_ENABLE": 5, "NEOPIXEL": 6}
    screen = Screen((128, 160), Transpose.ROTATE_270, rows=160, inverted=False)
    return Rig(board_id, screen, wires, (2, 3, 4), pins, (10, 11, 13, 0xA0), samd=True)


WAVESHARE = Rig("raspberry_pi_pico", Screen(), "2 18 16 20 15 21 17 19 3")
# This glass is mirrored, and has red and blue exchanged.
ILI9341 = Screen((240, 320), Transpose.TRANSPOSE, inverted=False, bgr=True)
RIGS = {
    "pybadge": _samd("pybadge", "b6 b5 b7 b4 b3 b1 b2 b0"),
    "pygamer": _samd("pygamer", "y- y+ x- x+ b3 b1 b2 b0", JOYSTICK_X=26, JOYSTICK_Y=27),
    "picosystem": _switches(
        "pimoroni_picosystem",
        Screen(mount=None, spi=0, dc=9, cs=5, reset=4),
        "23 20 22 21 16 18 17 19",
        (6, 7, 12, 0x04),
        AUDIO=11,
        LED_G=13,
        LED_R=14,
        LED_B=15,
    ),
    "picopad": _switches(
        "pajenicko_picopad",
        Screen((240, 320), spi=0, dc=17, cs=21, reset=20),
        "4 5 3 2 8 7 9 6",
        (18, 19, 16, 0x60),
        AUDIO=15,
        GP22=22,
    ),
    "pico_lcd": WAVESHARE,
    "pico2_lcd": WAVESHARE._replace(
        board_id="raspberry_pi_pico2", pins={f"GP{gpio}": gpio for gpio in range(23)}
    ),
    "pico_diy": Rig("raspberry_pi_pico", ILI9341, "2 3 4 5 14 16 15 17 6"),
}
