"""A box that the canvas sends straight to the panel lands on the same pixels as displayio's."""

import pytest
from PIL.Image import Transpose

from boards.known import KNOWN
from simulator.desktop.playtest import settings_file

from .device import Device
from .pico import unavailable
from .rigs import ILI9341, RIGS, Screen

pytestmark = pytest.mark.skipif(unavailable() is not None, reason=unavailable() or "")

BOTH_WAYS = b"""
import displayio

def boxes(width, height):
    return (
        (0, 0, 5, 3, 0xF80000), (width - 7, 0, 7, 9, 0x00FC00), (0, height - 4, 51, 4, 0x0000F8),
        (width - 1, height - 1, 1, 1, 0xF8FCF8), (30, 21, 61, 47, 0x804020),
    )

def directly(canvas):
    canvas.clear()
    for x, y, width, height, colour in boxes(canvas.width, canvas.height):
        canvas.begin(x, y, width, height, 0x101010)
        canvas.box(x, y, width // 2, height, colour)
        canvas.box(x + width // 2, y, width - width // 2, height, colour)
    canvas.show()

def by_displayio(display):
    group = displayio.Group()
    for x, y, width, height, colour in boxes(display.width, display.height):
        palette = displayio.Palette(1)
        palette[0] = colour
        bitmap = displayio.Bitmap(width, height, 1)
        group.append(displayio.TileGrid(bitmap, pixel_shader=palette, x=x, y=y))
    display.root_group = group
    display.refresh()

def rotated(board, rotation):
    # As a maker's board whose firmware rotates its screen.
    board.display.rotation = rotation
    panel = board._panel
    board._panel = type(panel)(board.display, panel.left, panel.top)
    return board.make_canvas()
"""


def both_ways(device, canvas="handheld.canvas"):
    device.ask(f'load("both").directly({canvas})')
    direct = device.screen()
    device.ask('load("both").by_displayio(handheld.display)')
    assert len(direct.getcolors()) == 6 and direct == device.screen()


def quiet(board, rig=None, **wiring):
    """On the list of languages, where nothing moves."""
    files = {"both.py": BOTH_WAYS, "settings.toml": settings_file(**wiring)}
    device = Device(heap=0, board=board, rig=rig, files=files)
    device.until("language")
    return device


@pytest.mark.parametrize("board", [name for name in KNOWN if name in RIGS])
def test_on_every_board(board):
    with quiet(board) as device:
        both_ways(device)


@pytest.mark.parametrize("flip", [0, 1])
@pytest.mark.parametrize(
    ("name", "screen", "mounts"),
    [
        ("ili9341", ILI9341, (Transpose.TRANSPOSE, Transpose.TRANSVERSE)),
        ("st7789_320", Screen((240, 320)), (Transpose.ROTATE_270, Transpose.ROTATE_90)),
        ("st7789", Screen(), (Transpose.ROTATE_270, Transpose.ROTATE_90)),
    ],
    ids=["ili9341", "st7789_320", "st7789"],
)
def test_on_each_screen_of_the_diy_handheld_either_way_up(name, screen, mounts, flip):
    rig = RIGS["pico_diy"]._replace(screen=screen._replace(mount=mounts[flip]))
    with quiet("pico_diy", rig, screen=name, screen_flip=flip) as device:
        both_ways(device)
        assert device.screen().getpixel((0, 0)) == (0xF8, 0, 0), "and it is upright"


def test_on_a_screen_that_the_firmware_rotates():
    with quiet("picopad") as device:
        for rotation in (90, 180, 270):
            both_ways(device, f'load("both").rotated(handheld, {rotation})')


def test_the_screen_is_given_its_data_sheets_waits_while_the_game_loads():
    with quiet("pico_lcd") as device:
        (woken, first, _), (set_up, *_), *_, (_, last, _) = device.commands()
        assert (first, last) == (0x11, 0x29)
        assert woken - device.screen_reset_ms() >= 120 and set_up - woken >= 120
