"""A stage of each world on the emulated Pico, within the game's 120 KB."""

import os

import pytest

from simulator.desktop.playtest import keys_for, slip

from .device import Device
from .pico import unavailable

pytestmark = pytest.mark.skipif(unavailable() is not None, reason=unavailable() or "")

# Each world's fullest. 1 opens with a lesson, and 60 ends in a celebration.
STAGES = (1, 20, 29, 39, 47, 60)


def walk(device, right=True):
    device.until("search")
    path, grid = device.game("solution()"), device.game("puzzle.grid")
    device.press("p1", *keys_for(path if right else slip(path), "p1", grid), "p1", then=60)
    assert device.phase == ("right" if right else "wrong")


def test_a_stage_of_each_world():
    """To save time, a stage's first puzzle counts as its last, unless MATHMAZE_WHOLE is set."""
    puzzles = 3 if os.environ.get("MATHMAZE_WHOLE") else 1
    with Device(language="uk") as device:
        device.until("title")
        device.choose("journey")
        for stage in STAGES:
            device.until("map")
            device.ask(f"app.scene.go_to({stage})")
            device.press("p1", then=3600 if stage == 1 else 1000)
            assert device.phase == "lesson" or stage > 1
            while device.phase == "lesson":
                device.run(1100)
                device.press("p1", then=400)
            if puzzles == 1:
                device.game("take_up(7)")
                device.ask("app._follow('round.search')")
            if stage == 47:
                walk(device, right=False)
                device.until("search")
                device.press("menu", then=600)
                device.choose("hint")
            for _ in range(puzzles):
                walk(device)
        device.until("cheer")
        device.run(1600)
        device.press("p1", then=3000)
        stars = device.ask(f"[app.scene.progress.stars(stage) for stage in {STAGES}]")
        assert stars == [3, 3, 3, 3, 2, 3]
        assert device.ask('load("meter").idle_bytes(app, 1500)') == 0
        assert "Traceback" not in device.console
