"""A tap at the centre of each of the table's areas does what it shows."""

import pytest

from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT, UP

from .fingers import BOARDS, CENTRE, PAGES, Fingers, searching

SIZES = pytest.mark.parametrize("size", BOARDS + PAGES, ids=str)
WAYS = {"up": (UP, 0, -1), "down": (DOWN, 0, 1), "left": (LEFT, -1, 0), "right": (RIGHT, 1, 0)}


@SIZES
@pytest.mark.parametrize("name", WAYS)
def test_an_exit_arrow_leaves_the_maze_and_turns_no_sign(size, name):
    game, (way, x, y) = searching(size), WAYS[name]
    game.tap(f"card-{2 + y}-{2 + x}", f"card-{2 + 2 * y}-{2 + 2 * x}")
    game.tap(f"card-{2 + 2 * y}-{2 + 2 * x}", f"exit-{name}")
    assert (game.game.trace.path, game.game.trace.way_out) == (bytes([way, way]), way)
    game.tap(f"exit-{name}")
    assert game.phase in ("right", "wrong") and game.game.trace.path == bytes([way, way])


@SIZES
def test_each_sign_turns_and_the_tick_hands_in_from_the_edge_card(size):
    game = searching(size)
    game.tap("card-2-3", "card-3-3")
    assert "hand-in" not in game.areas()
    game.tap("card-3-4", "sign-1", "sign-3", "sign-2", "sign-3")
    assert game.path == "R- D- R+"
    game.tap("hand-in")
    assert game.phase in ("right", "wrong") and len(game.game.trace.path) == 3


@SIZES
def test_tapping_another_neighbour_is_a_change_of_mind(size):
    game = searching(size)
    game.tap("card-2-3", "card-1-2")
    assert game.path == "U+"
    game.tap("card-1-1", "card-0-2")
    assert game.path == "U+ U+"


@pytest.mark.parametrize("size", PAGES, ids=str)
@pytest.mark.parametrize("player", [1, 2, 3, 4])
def test_on_a_page_each_child_calls_on_their_own_side(size, player):
    game = searching(size, "race", players=4)
    assert (game.middle(f"call-{player}")[0] < size[0] / 2) == (player % 2 == 1)
    game.tap(f"call-{player}")
    assert game.state()["answering"] == player


@pytest.mark.parametrize("mode", ["practice", "robot", "turns"])
def test_a_child_who_needs_no_button_has_none_and_just_taps_a_card(mode):
    game = searching(PAGES[0], mode)
    assert not [name for name in game.areas() if name.startswith("call")]
    game.tap("card-2-1")
    assert (game.state()["answering"], game.path) == (1, "L+")


def test_a_finger_that_waited_on_the_centre_card_drags_after_the_call():
    game = searching(mode="race")
    game.do("down", game.at(*CENTRE))
    game.button("p2")
    game.do("move", game.at(2, 0))
    assert game.path == "R+ R+"


def test_a_double_tap_acts_on_one_screen():
    game = searching(PAGES[0], win=1)
    game.button("menu")
    x, y = game.middle("go_on")
    game.drag((x, y))
    game.wait(200)
    game.drag((x + 4, y))
    assert (game.phase, game.path) == ("search", "")


def test_a_tap_on_a_dimmed_screen_counts():
    game = Fingers(language="en")
    game.wait(61000)
    assert game.board.dimmed
    game.tap("learn")
    assert (game.phase, game.board.dimmed) == ("tutorial", False)


@SIZES
def test_in_a_race_the_eye_asks_and_every_child_votes(size):
    game = searching(size, "race")
    game.button("menu")
    game.tap("answer", "answer", "vote-2")
    assert game.phase == "pause"
    game.tap("vote-1")
    assert game.phase == "answer"
