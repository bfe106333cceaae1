"""How long keys and screens take to show on the emulated Pico, by the emulator's clock."""

import math
import re
import sys
from typing import NamedTuple

from ..emulator.device import HEAP, Device
from ..emulator.flows import play_to_the_end
from ..emulator.visits import a_stage, everything, pause, take_seats

# A key's time is that of its scan, up to 1 ms after its edge, and ticks are whole ms.
_ROUNDING_MS = 2
_GAMES = (
    {"language": "en", "class_size": 40},
    {"language": "bg", "level": 4, "players": 4, "strict": 1},
    {"language": "uk", "level": 5, "mode": "practice"},
    {"language": "de", "level": 1, "mode": "practice", "aids": 1},
)


class Paint(NamedTuple):
    old: str
    new: str
    key: int
    whole: int
    new_scene: int
    ms: int


def _log(device):
    device.ask('load("meter").log_paints(app)')


def logged(console):
    found = re.findall(r"PAINT (\w+) (\w+) (\d) (\d) (\d) (\d+)", console)
    return [
        Paint(old, new, *map(int, flags), int(ms) + _ROUNDING_MS) for old, new, *flags, ms in found
    ]


def of_games(board):
    paints = []
    for settings in _GAMES:
        with Device(
            "play", HEAP, board=board, metered=True, code=7, reshuffle=2, win=3, **settings
        ) as device:
            device.until("search", "register")
            take_seats(device)
            device.until("search")
            _log(device)
            device.answer(1, right=False)
            pause(device, "go_on")
            pause(device, "answer")
            device.press("p2", "p3", "p4")
            play_to_the_end(device)
            paints += logged(device.console)
    with Device("play", HEAP, board=board, metered=True, language="fr", mode="journey") as device:
        device.until("map")
        _log(device)
        a_stage(device)
        return paints + [paint for paint in logged(device.console) if not paint.new_scene]


def _percentile_95(times):
    return sorted(times)[math.ceil(0.95 * len(times)) - 1]


def profile(title, paints):
    worst = {}
    for paint in sorted(paints, key=lambda paint: paint.ms):
        worst[f"{paint.old}>{paint.new}"] = paint.ms
    print(f"{title}, worst ms:", worst, file=sys.stderr)


def in_games():
    """In ms: presses at 240x240 and 320x240, the slowest change, and the slowest whole screen."""
    boards = {board: of_games(board) for board in ("pico_lcd", "picopad")}
    presses = {}
    for board, paints in boards.items():
        keys = [paint for paint in paints if paint.key and not paint.whole]
        presses[board] = _percentile_95([paint.ms for paint in keys])
        steps = _percentile_95([paint.ms for paint in keys if paint.old == paint.new])
        profile(f"{board}: within a screen {steps} ms", paints)
    both = [paint for paints in boards.values() for paint in paints]
    return (
        *presses.values(),
        max(paint.ms for paint in both if paint.old != paint.new and not paint.whole),
        max(paint.ms for paint in both if paint.whole),
    )


def table_ratio():
    """How many times as long displayio takes over the whole table."""
    with Device("play", 0, code=7) as device:
        device.until("search")
        device.run(200)
        ours, theirs = (
            device.ask(f'load("meter").redraw{how}(app)') for how in ("", "_by_displayio")
        )
    print(f"the whole table: {ours} ms, and {theirs} by displayio", file=sys.stderr)
    return theirs / ours


def entering():
    """The slowest way into a scene, or into the set-up, in ms."""
    paints = logged(everything(HEAP, laps=1, begin=_log))
    entries = [paint for paint in paints if paint.new_scene or paint.new == "setup" != paint.old]
    profile("entering", entries)
    return max(paint.ms for paint in entries)
