"""A child sees each lesson once before they need it, wherever they start."""

import pytest

from mathmaze_core.saves.sections import JOURNEY

from .travelling import begin, link


def watched(play):
    """The captions of the posters, up to the end of the lessons."""
    captions = []
    while play.phase == "lesson":
        for poster in getattr(play.app.screen, "posters", ()):
            captions += [poster[0][7:]] * (poster[0][7:] not in captions)
        play.wait(250)
    return " ".join(captions)


@pytest.mark.parametrize(
    "stage, lessons",
    [
        (3, "add"),
        (12, "green"),
        (21, "green grid"),
        (32, "red"),
        (34, "green key"),
        (48, "rock red key door"),
    ],
)
def test_a_link_shows_what_its_stage_needs_once(stage, lessons):
    play = link(stage)
    assert (watched(play), play.phase, play.state()["stage"]) == (lessons, "search", stage)
    assert link(stage, nvm=play.nvm).phase == "search"


def test_a_start_at_a_later_world_is_taught_within_ten_seconds():
    play = link(level=3)
    play.press(*["right"] * 4, "p1")
    began = play.board.now
    assert (play.state()["stage"], watched(play)) == (21, "green grid")
    assert play.board.now - began <= 10_000


def test_only_what_is_new_is_shown_and_to_each_pupil():
    nvm = begin(34, pupils=(7,)).nvm
    assert watched(link(38, pupils=(7,), nvm=nvm)) == "door"
    assert watched(link(11, nvm=begin(48).nvm)) == "green"
    assert link(34, pupils=(8,), nvm=nvm).phase == link(34, nvm=nvm).phase == "lesson"


def test_stars_from_elsewhere_show_that_a_lesson_is_known():
    play = link()
    play.machine.store.keep({JOURNEY: bytes([31] * 8)})  # up to stage 24
    assert link(25, nvm=play.nvm).phase == "search"
    assert watched(link(34, nvm=play.nvm)) == "key"


def test_a_double_press_does_not_skip_it_and_a_later_press_does():
    play = link()
    play.press("p1", "p1")
    play.wait(500)
    play.press("p1")
    assert play.phase == "lesson"
    play.wait(500)
    play.press("p1")
    assert play.phase == "search"


def test_one_that_is_broken_off_comes_again():
    play = link(1)
    play.press("menu")
    assert play.phase == "map"
    play.press("p1")
    assert play.phase == "lesson"


def test_the_pause_shows_it_again_at_no_cost_and_the_path_stays():
    play = begin(34)
    play.press("p1", "up")
    play.wait(1000)
    before = play.state(), play.board.picture().tobytes()
    play.press("menu")
    play.choose("learn")
    assert watched(play) == "green key"
    play.wait(1000)
    assert (play.state(), play.board.picture().tobytes()) == before
    assert (play.game.hints, play.game.misses) == (0, 0)
