"""A timed script keeps its results. These were recorded on release 1, and may never change."""

import json
from zlib import crc32

import pytest

from simulator.desktop.playtest import Playtest

from ..running import TOP

RECORDED = (TOP / "tests/fixtures/release_1_scripts.jsonl").read_text().splitlines()
FIELDS = (
    "answering card code error_card goals grid language level mode path phase reshuffle round"
    " scores target turn version win winner winners"
)
STATES_A_SUM = 30


def obey(play, line):
    """A line is ms to wait, keys to press together, or a key and the ms to hold it."""
    if line.isdigit():
        play.wait(int(line))
    elif " " in line:
        play.hold(line.split()[0], int(line.split()[1]))
    else:
        play.press(line)
    state = play.state()
    return {field: state[field] for field in FIELDS.split()}


@pytest.mark.parametrize(
    "case",
    [json.loads(line) for line in RECORDED],
    ids=lambda case: "{mode}-{version}".format(**case["settings"]),
)
def test_a_script_gives_release_1s_state_after_every_line(case):
    play = Playtest(case["board"], "play", seed=case["seed"], **case["settings"])
    lines = case["script"].split(";")
    for start, recorded in zip(
        range(0, len(lines), STATES_A_SUM), case["sums"].split(), strict=True
    ):
        states = [obey(play, line) for line in lines[start : start + STATES_A_SUM]]
        assert f"{crc32(json.dumps(states, sort_keys=True).encode()):08x}" == recorded, start
