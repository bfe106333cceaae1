"""The one file to flash, dragged onto a Pico that was in use."""

import pytest

from simulator.desktop.playtest import Playtest
from tools.cli.main import main

from .bootloader import drag
from .install import firmware
from .pico import DRIVE_OFFSET, FLASH_SIZE, NVM_SIZE, Pico, unavailable
from .test_boards import comes_to
from .test_game import same_picture

pytestmark = pytest.mark.skipif(unavailable() is not None, reason=unavailable() or "")


def test_it_boots_to_the_title_with_its_settings_and_the_old_save(tmp_path):
    before = Playtest("pico_lcd", "play", language="en")
    before.answer(1)
    before.until("search")
    nvm = bytes(before.nvm[:NVM_SIZE])
    flash = bytearray(b"\x0f" * FLASH_SIZE)
    flash[DRIVE_OFFSET - NVM_SIZE : DRIVE_OFFSET] = nvm

    settings, game = tmp_path / "class.toml", tmp_path / "game.uf2"
    settings.write_text('MATHMAZE_LANGUAGE = "bg"')
    flags = ["--board", "pico_lcd", "--firmware", firmware(), "--settings", settings, "--out", game]
    assert main(["build", *map(str, flags)]) == 0
    assert drag(game.read_bytes(), flash)

    twin, fresh = (Playtest("pico_lcd", nvm=kept, language="bg") for kept in (before.nvm, None))
    with Pico(flash=flash) as pico:
        assert twin.phase == "title" and comes_to(pico, twin)
        assert not same_picture(pico, fresh)
        # CircuitPython could write to the drive too.
        assert b"Board ID:raspberry_pi_pico" in pico.flash()[DRIVE_OFFSET:]
