"""Every board's own file, at its own screen size, on the emulated Pico."""

import pytest
from PIL.Image import Transpose

from boards.known import KNOWN
from simulator.desktop.playtest import Playtest, keys_for, settings_file
from simulator.hosting import handhelds
from tools.deploy.drive.form import Form

from .device import Device
from .pico import Pico, unavailable
from .rigs import ILI9341, RIGS, Screen
from .test_game import same_picture

pytestmark = pytest.mark.skipif(unavailable() is not None, reason=unavailable() or "")

GAME = {"language": "bg", "code": 7, "answer_seconds": 0}
SETTLED_MS = 2000
LISTENER = b"""
import time

class Event:
    key = pressed = time = 0

def presses(board, seconds):
    event, keys, end = Event(), [], time.monotonic() + seconds
    while time.monotonic() < end:
        time.sleep(0.004)
        if board.read_key(event) and event.pressed:
            keys.append(event.key)
    return keys
"""
# The speaker's GPIO, and how many cycles its pin has to one of a tone.
SPEAKERS = {"pybadge": (0, 8), "pygamer": (0, 8), "picosystem": (11, 1), "picopad": (15, 1)}
SPEAKERS["pico_diy"] = (18, 1)
LIGHTS = {
    "pybadge": lambda device: any(device.ask('load("stand_in").neopixels')),
    "picosystem": lambda device: any(device.pin(gpio) for gpio in (13, 14, 15)),
    "picopad": lambda device: not device.pin(22),
}
LIGHTS["pygamer"] = LIGHTS["pybadge"]


def comes_to(pico, twin):
    """Whether the twin's picture shows within ten seconds. A screen may move on by itself."""
    for _ in range(100):
        pico.run(100)
        if same_picture(pico, twin):
            return True
    return False


def play_a_round(device, twin, lit=None):
    device.until("search")
    twin.until("search")
    twin.wait(SETTLED_MS)
    assert comes_to(device, twin)
    assert not lit or not lit(device)
    for both in (device, twin):
        both.press("p2", *keys_for(twin.game.solution(), "p2"))
    assert comes_to(device, twin)
    assert not lit or lit(device)
    device.press("p2")
    assert device.game("scores") == [0, 1]


@pytest.mark.parametrize("name", KNOWN)
def test_a_board_plays_a_round_and_has_its_keys_sound_and_lights(name):
    if name not in RIGS:
        pytest.skip(f"rigs.py does not say how {name} is wired")
    with Device("play", board=name, files={"listener.py": LISTENER}, **GAME) as device:
        play_a_round(device, Playtest(name, "play", **GAME), LIGHTS.get(name))
        assert device.ask("handheld.nvm_appends") != RIGS[name].samd
        device.until("search")
        if name in SPEAKERS:
            gpio, cycles = SPEAKERS[name]
            device.ask("handheld.tone(440)")
            assert device.pwm(gpio) == pytest.approx((440 * cycles, 0.5), rel=0.01)
        for number, key in enumerate(RIGS[name].keys):
            device.set_key(key, True, after_ms=300 + 60 * number)
            device.set_key(key, False, after_ms=330 + 60 * number)
        heard = device.ask('load("listener").presses(handheld, 1)')
        assert heard == list(range(len(RIGS[name].keys)))


@pytest.mark.parametrize(
    ("wiring", "screen"),
    [
        ({"screen_flip": 1}, ILI9341._replace(mount=Transpose.TRANSVERSE)),
        ({"screen": "st7789_320"}, Screen((240, 320), Transpose.ROTATE_270)),
        ({"screen": "st7789", "pin_cs": "none"}, Screen(mount=Transpose.ROTATE_270, cs=None)),
    ],
    ids=["flipped", "st7789_320", "no_cs"],
)
def test_the_diy_handhelds_other_screens(monkeypatch, wiring, screen):
    monkeypatch.setattr("boards.pico_diy.SIZE", screen.glass[::-1])
    rig = RIGS["pico_diy"]._replace(screen=screen)
    with Device("play", board="pico_diy", rig=rig, **GAME, **wiring) as device:
        play_a_round(device, Playtest("pico_diy", "play", **GAME))


def test_a_pico_w_starts_from_source_and_reads_notepads_settings():
    rig = RIGS["pico2_lcd"]._replace(board_id="raspberry_pi_pico_w")
    drive = Form(source=True).drive(handhelds.named("pico_lcd"))[0]
    drive |= {"settings.toml": b"", "settings.toml.txt": settings_file(**GAME)}
    twin = Playtest("pico_lcd", "play", **GAME)
    twin.answer(1)
    twin.until("search")
    with Pico(drive, rig=rig, nvm=bytes(twin.nvm[:4096])) as pico:
        twin = Playtest("pico_lcd", nvm=twin.nvm, **GAME)
        assert comes_to(pico, twin)
        pico.run_until_still()
        twin.press("p1")
        twin.until("search")
        twin.wait(SETTLED_MS)
        pico.set_key("p1", True)
        pico.set_key("p1", False, after_ms=40)
        assert comes_to(pico, twin)
