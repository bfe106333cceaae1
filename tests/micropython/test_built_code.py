"""The built drive on real MicroPython, with a capped heap."""

import pytest

from classroom.puzzles.deals import deals

from ..running import program
from . import launch


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    return launch.build(tmp_path_factory.mktemp("drive"))


def test_it_deals_what_cpython_deals(drive):
    lines = launch.run(program("micropython"), drive, "deals.py")
    assert len(lines) == 5 * 3 * 4 * 8
    for start in range(0, len(lines), 8):
        code, level, version, _ = lines[start]
        ours = deals(code, level, version, 3, 8)
        expected = [[list(d.grid), d.target, d.card, list(d.solution)] for d in ours]
        assert [line[3] for line in lines[start : start + 8]] == expected


@pytest.mark.parametrize(
    "settings",
    [
        {"mode": "race", "language": "bg", "level": 5, "players": 4},
        {"mode": "turns", "language": "de", "version": "any"},
        {"mode": "together", "language": "fr", "version": "free"},
        {"mode": "practice", "language": "es", "levle": 3},
        {"mode": "robot", "language": "uk", "robot": 3},
    ],
    ids=lambda settings: settings["mode"],
)
def test_every_mode_plays_on_without_the_heap_growing(drive, settings):
    assert launch.heap_growth(program("micropython"), drive, 450, lock=1, **settings) < 1000


def test_every_module_loads(drive):
    modules = [path.relative_to(drive).with_suffix("") for path in drive.glob("[lm]*/**/*.mpy")]
    names = [".".join(module.parts).removeprefix("lib.") for module in modules]
    assert launch.run(program("micropython"), drive, "load.py", *names) == [[len(names)]]
