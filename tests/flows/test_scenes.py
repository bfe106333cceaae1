"""Code comes and goes with its scene, and long times do no harm."""

import sys

import pytest

from mathmaze_core.ticks import PERIOD
from simulator.desktop.playtest import Playtest


def loaded():
    return {name for name in sys.modules if name.startswith(("mathmaze_", "adafruit_display"))}


def test_the_flows_run_on_what_they_say(modules):
    joined = type(Playtest().app).__module__ == "mathmaze_ui.main"
    assert joined == (modules == "built")


def test_back_at_the_title_nothing_of_a_game_or_the_set_up_is_loaded():
    play = Playtest(language="en", mode="robot")
    at_title = loaded()
    play.choose("setup")
    play.press("p1")
    play.choose("robot")
    play.until("search")
    play.press("menu")
    play.choose("leave")
    assert (play.phase, loaded()) == ("title", at_title)


@pytest.mark.parametrize("early", [60000, 30000, 20, 0, -300])
def test_keys_work_when_a_screen_is_as_old_as_the_ticks(early):
    play = Playtest(language="en")
    play.press("left")
    for _ in range(100):
        play.board.now += (PERIOD - early) // 100
        play.machine.step()
    play.press("left", "p1")  # the first wakes the screen
    assert play.phase == "setup"
