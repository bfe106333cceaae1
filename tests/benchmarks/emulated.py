"""The rows that are measured on the emulated Pico, by the emulator's clock."""

import math
from pathlib import Path

from mathmaze_core.maze.topics import TOPICS
from tools.deploy.compiling.program import program

from ..emulator.device import Device
from ..emulator.flows import close_races
from ..emulator.full_class import a_full_class

ON_DEVICE = {
    name: program().relinked(Path(__file__).with_name(name).read_text(), name).encode()
    for name in ("on_device.py", "plain_search.py")
}
_LEVELS = range(1, 6)
_RACES = 60


def solver():
    """By level: the plain search's ms, the solver's, and its bytes."""
    with Device(heap=0, files=ON_DEVICE, language="en") as device:
        return [device.ask(f'load("on_device").solver({level})') for level in _LEVELS]


def new_grid_ms():
    with Device("play", heap=0, files=ON_DEVICE, level=5) as device:
        device.until("search")
        return max(device.ask(f'load("on_device").new_grids({level})') for level in _LEVELS)


def new_topic_grid_ms():
    with Device(heap=0, files=ON_DEVICE, language="en") as device:
        return max(device.ask(f'load("on_device").new_topic_grids({name!r})') for name in TOPICS)


def smallest_gap_ms():
    """Of 2, 1.5, 1 and 0.5 ms, the last before one that is ever ordered wrongly."""
    best = math.inf
    with Device("play", answer_seconds=0) as device:
        for gap in (2, 1.5, 1, 0.5):
            if close_races(device, gap, _RACES) < _RACES:
                break
            best = gap
    return best


def idle_bytes():
    with Device("play", code=7) as device:
        device.until("search")
        return device.ask('load("meter").idle_bytes(app, 70000)')


def start_seconds():
    """With a settings file to read, a saved game and 40 pupils."""
    settings = {"language": "uk", "level": 5, "class_size": 40, "passcode": "0123"}
    with Device("play", nvm=a_full_class()[1], language="uk", level=5) as device:
        device.until("search")
        nvm = device.nvm()
    with Device(heap=0, nvm=nvm, **settings) as device:
        device.until("title")
        assert "go_on" in device.ask("app.screen.chooser.names")
        return (device.paints()[-1].end_ms - device.started_at) / 1000
