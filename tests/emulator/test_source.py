"""The squeezed source, which a small board gets where there is no compiler."""

import pytest

from simulator.desktop.playtest import Playtest, keys_for, settings_file
from simulator.hosting import handhelds
from tools.deploy.drive.form import Form

from .pico import Pico, unavailable
from .rigs import RIGS
from .test_boards import GAME, comes_to

pytestmark = pytest.mark.skipif(unavailable() is not None, reason=unavailable() or "")


def test_a_picopad_plays_a_round_from_it():
    drive = Form(source=True).drive(handhelds.named("picopad"))[0]
    twin = Playtest("picopad", **GAME)
    with Pico(drive | {"settings.toml": settings_file(**GAME)}, rig=RIGS["picopad"]) as pico:

        def press(*keys):
            twin.press(*keys)
            for key in keys:
                pico.set_key(key, True)
                pico.set_key(key, False, after_ms=40)
                pico.run(300)

        assert comes_to(pico, twin)
        pico.run_until_still()  # a press counts only once the last pixel is sent
        press("left", "left", "p1")
        twin.until("search")
        twin.wait(500)
        assert comes_to(pico, twin)
        press("p2", *keys_for(twin.game.solution(), "p2"), "p2")
        twin.until("search")
        twin.wait(500)
        assert comes_to(pico, twin) and "Traceback" not in pico.console
