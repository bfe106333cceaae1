import pytest

from classroom.classes.handing import handout
from mathmaze_core.maze.grid import DOWN, UP
from tests.classroom.devices import a_class

from .fingers import PAGES, Fingers

SIZES = pytest.mark.parametrize("size", ["pybadge", PAGES[0], PAGES[-1]], ids=str)


def double_tap(game, area):
    x, y = game.middle(area)
    game.drag((x, y))
    game.wait(200)
    game.tap((x + 4, y))


@SIZES
def test_pupils_find_themselves_and_a_double_tap_seats_nobody_else(size):
    game = Fingers(size, language="en", class_size=27, players=3)
    double_tap(game, "race")
    assert (game.phase, game.app.screen.taken) == ("register", [])
    while "pupil-23" not in game.areas():
        game.swipe(UP)
    double_tap(game, "pupil-23")
    double_tap(game, "guest-2")
    game.tap("page-on")
    game.swipe(DOWN)
    game.swipe(DOWN)
    assert "pupil-23" not in game.areas()
    game.tap("pupil-27")
    assert game.state()["pupils"] == [23, None, 27]


@SIZES
def test_a_class_is_picked_and_a_saved_game_owned_up_to(size):
    classes = handout(a_class("2a", 3)) + handout(a_class("2b", 9))
    game = Fingers(size, language="en", classes=classes)
    game.tap("alone", "practice", "class-2", "pupil-9")
    game = Fingers(size, nvm=game.nvm, language="en", classes=classes)
    double_tap(game, "go_on")
    assert game.phase == "register"
    game.tap("yes")
    assert game.state()["pupils"] == [9]


@SIZES
def test_the_teacher_reads_the_records_and_clears_them(size):
    game = Fingers(size, language="en", class_size=30, passcode="0209")
    game.tap("teacher", "digit-2-up", "digit-2-up", "digit-4-down", "ok")
    game.tap("records", "page-on", "page-on")
    game.swipe(DOWN)
    assert game.app.screen.page == 1
    game.tap("ok", "clear")
    place = game.middle("clear")
    game.tap(place, place)
    assert game.phase == "teacher", "tapping on in one place must not clear the records"
    game.tap("clear", "clear", "clear")
    assert list(game.areas()) == ["leave"]
