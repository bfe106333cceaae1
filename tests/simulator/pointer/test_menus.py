import pytest

from mathmaze_core.maze.grid import DOWN, UP
from simulator.pointer.buttons import sides

from .fingers import PAGES, Fingers

SIZES = pytest.mark.parametrize("size", ["pybadge", PAGES[0], PAGES[-1]], ids=str)


def set_up(size, key="mode", **settings):
    """On the page that has that row."""
    game = Fingers(size, language="en", **settings)
    game.tap("setup")
    while key not in game.areas():
        game.tap("page-on")
    return game


def setting(game, key):
    return game.app.scene.settings.get(key)


@SIZES
def test_a_first_visit(size):
    game = Fingers(size)
    game.tap("bg")
    assert (game.phase, game.state()["language"]) == ("title", "bg")
    game.tap("alone", "leave", "with_friends", "turns")
    assert (game.phase, game.state()["mode"]) == ("countdown", "turns")


@pytest.mark.parametrize("area", ["ok", "notice"])
def test_a_notice_is_tapped_away(area):
    game = Fingers(language="en", level=9)
    game.tap(area)
    assert game.phase == "title"


def test_a_finger_that_slides_off_a_picture_or_misses_it_chooses_nothing():
    game = Fingers(language="en")
    game.drag(game.middle("setup"), (80, 10))
    game.tap((80, 10), (1, 100))
    assert game.phase == "title"


@SIZES
def test_a_double_tap_on_the_new_game_does_not_replace_the_saved_one(size):
    saved = Fingers(size, "play")
    saved.answer(1)
    game = Fingers(size, nvm=saved.nvm, language="en")
    x, y = game.middle("with_friends")
    game.tap((x, y))
    for place in [game.middle("turns")] * 2:
        game.drag(place)
        game.wait(200)
    assert game.phase == "replace"
    game.tap("go_on")
    assert game.state()["scores"] == [1, 0]


@SIZES
def test_a_rows_name_picks_it_and_its_arrows_change_it(size):
    game, levels = set_up(size), []
    for area in ("level", "level-more", "level-more", "level-less"):
        game.tap(area)
        levels.append(setting(game, "level"))
    assert (levels, game.state()["choice"]) == ([2, 3, 4, 3], "level")
    game.tap("players-more", "ok")
    assert (game.phase, setting(game, "players")) == ("title", 3)


@SIZES
def test_a_swipe_or_the_footer_turns_the_page_and_changes_nothing(size):
    game = set_up(size)
    before = game.state()
    game.swipe(UP)
    assert "mode" not in game.areas()
    game.swipe(DOWN)
    game.tap("page-back")
    assert "topic" in game.areas()
    game.tap("page-on")
    assert game.state() == before


@SIZES
def test_a_held_arrow_counts_on(size):
    game = set_up(size, "answer_seconds")
    game.tap("answer_seconds")
    place = game.middle("answer_seconds-more")
    game.do("down", place)
    game.wait(1000)
    game.do("up", place)
    seconds = setting(game, "answer_seconds")
    game.wait(1000)
    assert setting(game, "answer_seconds") == seconds > 19


def test_a_locked_row_has_no_arrows():
    areas = set_up(PAGES[0], lock=1).areas()
    assert [name for name in areas if name.endswith("-more")] == ["players-more"]


@SIZES
def test_a_code_is_tapped_and_rolled(size):
    game = set_up(size, "code")
    game.tap("code-more", "digit-1-up", "digit-1-up", "digit-3-down")
    x, y = game.middle("digit-5-up")
    game.drag((x, y), (x, y - (52 if game.board.canvas.large else 30)))
    game.tap("ok")
    assert setting(game, "code") == 20902


def test_the_pause_gives_a_hint_and_leaves():
    game = Fingers("pybadge", "play", mode="practice")
    game.until("search")
    game.button("menu")
    game.tap("hint")
    assert (game.phase, game.game.hints) == ("search", 1)
    game.button("menu")
    game.tap("leave", "go_on")
    assert game.phase == "countdown"


def test_a_rematch():
    game = Fingers("pybadge", "play", win=1)
    game.answer(1)
    game.until("over")
    game.wait(1000)
    game.tap("again")
    assert game.phase == "countdown"


@pytest.mark.parametrize(
    ("board", "settings", "expected"),
    [
        ("pybadge", {}, ((0,), (1,))),
        ("pybadge", {"players": 4}, ((0,), (2, 1, 3))),
        ("pico_lcd", {"players": 3}, ((0, 2), (1,))),
        ("pybadge", {"mode": "robot"}, ((0,), (0,))),
        ("pybadge", {"mode": "practice"}, ((0,), (0,))),
    ],
)
@pytest.mark.parametrize("start", [None, "play"])
def test_each_child_has_a_button_on_their_own_side(board, settings, expected, start):
    assert sides(Fingers(board, start, **settings).app) == expected
