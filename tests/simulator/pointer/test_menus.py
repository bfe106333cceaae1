import pytest

from simulator.pointer.buttons import sides

from .fingers import BOARDS, Fingers


@pytest.fixture(params=BOARDS)
def setup(request):
    game = Fingers(request.param, language="en")
    game.choose("setup")
    assert game.phase == "setup"
    return game


def setting(game, key):
    return game.app.scene.settings.get(key)


def pick_row(game, key):
    """Swipes to its page, and taps its name."""
    page, line = divmod(game.app.screen._keys().index(key), 6)
    for _ in range(page):
        game.drag(game.line(4), game.line(1))
    return line


@pytest.mark.parametrize("board", BOARDS)
def test_a_first_visit(board):
    game = Fingers(board)
    game.tap(game.line(1))
    assert (game.phase, game.state()["language"]) == ("title", "bg")
    game.choose("race")
    assert game.phase == "countdown"


def test_a_notice_is_tapped_away():
    game = Fingers(language="en", level=9)
    assert game.phase == "notice"
    game.tap((80, 60))
    assert game.phase == "title"


def test_a_finger_that_slides_off_a_picture_or_misses_it_chooses_nothing():
    game = Fingers(language="en")
    game.drag(game.picture_of("setup"), (80, 10))
    game.tap((80, 10), (1, 100))
    assert game.phase == "title"


def test_a_double_click_does_not_reach_the_next_screen():
    game = Fingers(language="en")
    place, then = game.picture_of("setup"), game.board.ticks()
    game.wait(50)
    for x, y in (place, game.line(0, 0.9)):
        game.pointer.down(0, x, y, then)
        game.pointer.up(0, x, y, then)
    game.settle()
    assert (game.phase, setting(game, "mode")) == ("setup", "race")


def test_a_tap_on_a_dimmed_screen_only_wakes_it():
    game = Fingers(language="en")
    game.wait(61000)
    game.choose("setup")
    assert (game.phase, game.board.dimmed) == ("title", False)


def test_a_rows_name_picks_it_and_its_arrows_change_it(setup):
    levels = []
    for across in (0.2, 0.97, 0.97, 0.82, 0.2):
        setup.tap(setup.line(2, across))
        levels.append(setting(setup, "level"))
    assert levels == [2, 3, 4, 3, 4]
    setup.tap(setup.line(1, 0.95), setup.line(6))
    assert (setup.phase, setting(setup, "players")) == ("title", 3)


def test_a_swipe_or_the_footers_right_turns_the_page_and_changes_nothing(setup):
    before, rows = setup.state(), setup.app.screen._rows
    setup.drag(setup.line(4, 0.95), setup.line(1, 0.95))
    assert rows.chosen == 6
    for _ in range(2):
        setup.drag(setup.line(1, 0.95), setup.line(4, 0.95))
        assert rows.chosen == 0
    setup.tap(setup.line(6, 0.9))
    assert (rows.chosen, setup.state()) == (6, before)


def test_a_held_arrow_counts_on(setup):
    line = pick_row(setup, "answer_seconds")
    setup.tap(setup.line(line))
    setup.do("down", setup.line(line, 0.97))
    setup.wait(1000)
    setup.do("up", setup.line(line, 0.97))
    seconds = setting(setup, "answer_seconds")
    setup.wait(1000)
    assert setting(setup, "answer_seconds") == seconds > 19


def test_a_locked_row_stays():
    game = Fingers(language="en", lock=1)
    game.choose("setup")
    game.tap(game.line(2, 0.95), game.line(2, 0.95))
    assert setting(game, "level") == 2


def test_a_code_is_tapped_and_rolled(setup):
    setup.tap(setup.line(pick_row(setup, "code"), 0.95))
    assert setup.phase == "code"
    at = setup.digit
    setup.tap(at(0, 0.5), at(0, -0.4), at(2, 1.4))
    setup.drag(at(4, 0.9), at(4, -1.2))
    setup.tap(setup.line(6))
    assert setting(setup, "code") == 20904


def test_the_pause_gives_a_hint_and_leaves():
    game = Fingers("pybadge", "play", mode="practice")
    game.until("search")
    game.button("menu")
    game.choose("hint")
    assert (game.phase, game.game.hints) == ("search", 1)
    game.button("menu")
    game.choose("leave")
    game.choose("go_on")
    assert game.phase == "countdown"


def test_a_tap_casts_nobodys_vote_to_skip():
    game = Fingers("pybadge", "play")
    game.until("search")
    game.button("menu")
    game.choose("answer")
    game.button("p2")
    assert game.phase == "pause"
    game.button("p1")
    assert game.phase == "answer"


def test_a_rematch():
    game = Fingers("pybadge", "play", win=1)
    game.answer(1)
    game.until("over")
    game.wait(1000)
    game.choose("again")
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
