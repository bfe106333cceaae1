"""A damaged drive on CircuitPython, started by the real code.py."""

import pytest

from mathmaze_ui import damage
from simulator.desktop.desktop import Desktop
from simulator.hosting import handhelds
from tools.deploy.drive.form import Form

from .pico import Pico, unavailable

pytestmark = pytest.mark.skipif(unavailable() is not None, reason=unavailable() or "")

SETTINGS = b'MATHMAZE_LANGUAGE = "bg"'
BOARD = handhelds.named("pico_lcd")


def booted(path):
    drive = Form().drive(BOARD)[0] | {"settings.toml": SETTINGS}
    drive[path] = drive[path][:-42]
    # What is printed before USB is up is lost.
    wait = b"import supervisor\nwhile not supervisor.runtime.serial_connected: pass\n"
    return Pico(drive | {"code.py": wait + drive["code.py"]})


def test_with_even_the_checker_cut_but_art_and_texts_whole_it_is_the_simulators_page():
    path = "lib/mathmaze_ui/checkup.mpy"
    twin = Desktop(BOARD, SETTINGS, None)
    damage.show(twin, [path])
    with booted(path) as pico:
        pico.run_until("Damaged or missing: lib/mathmaze_ui")
        pico.run(1500)
        top_bits = [value & 0xF8 for value in range(256)] * 3
        assert pico.screen().point(top_bits) == twin.picture().point(top_bits)


@pytest.mark.parametrize("name", ["art/game_large.bin", "main.mpy"])
def test_without_them_it_still_says_so_and_does_not_play(name):
    with booted(f"lib/mathmaze_ui/{name}") as pico:
        said = pico.run_until("Damaged or missing: lib/mathmaze_ui")
        pico.run(1500)
        assert "Traceback" not in said and len(pico.screen().getcolors()) == 3


def test_without_the_screens_own_code_the_console_says_so():
    with booted("lib/mathmaze_ui/damage.mpy") as pico:
        assert "Traceback" not in pico.run_until("Please deploy it again.")
        pico.run(2500)
        assert pico.screen().getbbox()
