"""Each topic, and a teacher's own puzzles, to a winner on CircuitPython in 120 KB of heap."""

import pytest

from classroom.puzzles.deals import deals
from classroom.puzzles.own.file import FILE_NAME
from classroom.puzzles.own.review import packed_set
from mathmaze_core.maze.topics import SUMS, TOPICS

from .device import Device
from .pico import unavailable
from .visits import take_seats

pytestmark = pytest.mark.skipif(unavailable() is not None, reason=unavailable() or "")

OWN = packed_set(
    "305 120 999 7 64/48 888 250 0 512/730 86 400 175 9/11 640 93 300 28/222 5 461 70 100\n"
    "= 234 -\n3 1 4/1 5 9/2 6 8\n= 2 ÷"
)


@pytest.mark.parametrize("topic", [*(name for name in TOPICS if name != SUMS), "own"])
def test_two_pupils_play_from_the_title_to_a_winner(topic):
    given = {"files": {FILE_NAME: OWN}} if topic == "own" else {"topic": topic}
    with Device(language="bg", code=7, win=2, reshuffle=1, class_size=30, **given) as device:
        device.until("title")
        device.choose("race")
        device.until("register")
        take_seats(device)
        for deal in deals(7, 2, "full", 1, 2, topic, OWN):
            device.until("search")
            shown = [device.game(it) for it in ("dealer.grid", "dealer.target", "solution()")]
            assert shown == [deal.grid, deal.target, deal.solution]
            if deal.round == 1:
                device.answer(2, right=False)
            device.answer(1)
            device.until("right")
        device.until("over")
        assert device.game("winners()") == [0] and "Traceback" not in device.console
