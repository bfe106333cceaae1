import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from mathmaze_core.maze import grid
from mathmaze_ui.board import P1

from .fingers import BOARDS, CENTRE, searching


@pytest.mark.parametrize("board", BOARDS)
def test_a_race_is_won_by_touch(board):
    game = searching(board, "race", win=2)
    for _ in range(2):
        game.until("search")
        game.button("p2")
        game.trace(game.game.solution())
        game.button("p2")
        assert game.phase == "right"
    game.until("over")
    assert game.state()["scores"] == [0, 2]


@pytest.mark.parametrize(
    ("spots", "path", "out"),
    [
        ([CENTRE, (2, 0)], "R+ R+", False),
        ([CENTRE, (-40, 0)], "L+ L+", True),
        ([CENTRE, (0, -2), (2, -2), (2, 1)], "U+ U+ R+ R+ D+ D+ D+", False),
        ([CENTRE, (2, 0), (1, 0)], "R+", False),
        ([CENTRE, (9, 0), CENTRE, (0, 1)], "D+", False),
        ([CENTRE, (0, -2), (0, -3), (0, -2), (1, -2)], "U+ U+ R+", False),
        ([CENTRE, (0, -3), (3, -3), (3, 0)], "U+ U+", True),
        ([CENTRE, (0.55, 0), (0.4, 0.55), CENTRE], "", False),
        ([CENTRE, (0.55, 0.3), (1, 1)], "R+ D+", False),
        ([CENTRE, (0.3, 0.55), (1, 1)], "D+ R+", False),
        ([CENTRE, (1, 0), (1, 1), CENTRE], "", False),
        ([CENTRE, (1, 0), (1, 1), (0, 1), CENTRE], "R+ D+ L+", False),
        ([(2, 2), (2, 0), CENTRE, (0, -1)], "", False),
    ],
)
def test_a_drag(spots, path, out):
    game = searching()
    game.button("p1")
    game.over(*spots)
    assert (game.path, game.game.trace.way_out is not None) == (path, out)


@pytest.mark.parametrize("board", BOARDS)
def test_a_mouse_that_stops_at_the_screens_edge_leaves_the_maze(board):
    game = searching(board)
    x, y = game.at(*CENTRE)
    game.drag((x, y), (x, game.board.canvas.height - 0.5))
    assert (game.path, game.game.trace.way_out) == ("D+ D+", grid.DOWN)


def test_a_new_drag_goes_on_from_the_paths_end_or_from_an_earlier_card():
    game = searching()
    game.over(CENTRE, (1, 0))
    game.over((1, 0), (1, 2), (0, 2))
    assert game.path == "R+ D+ D+ L+"
    game.over((1, 0), (1, -1))
    assert game.path == "R+ U+"


def test_any_sign_is_turned_by_a_tap_and_the_rest_stays():
    game = searching()
    game.over(CENTRE, (1, 0), (1, 1), (3, 1))
    for spot, path in (((1.5, 1), "R+ D+ R-"), ((0.5, 0), "R- D+ R-"), ((1.5, 1), "R- D+ R+")):
        game.over(spot)
        assert (game.path, game.game.trace.way_out) == (path, grid.RIGHT)


@pytest.mark.parametrize(
    ("mode", "caller"),
    [("race", None), ("together", None), ("turns", 1), ("practice", 1), ("robot", 1)],
)
def test_a_drag_calls_where_only_one_child_may(mode, caller):
    game = searching(mode=mode)
    game.over(CENTRE, (1, 0))
    assert (game.state()["answering"], game.path) == (caller, "R+" if caller else "")


def test_in_turns_a_drag_calls_for_whoever_is_next():
    game = searching(mode="turns")
    game.answer(1, right=False)
    game.until("search")
    game.over(CENTRE, (1, 0))
    assert game.state()["answering"] == 2


def test_the_robots_path_is_its_own():
    game, twin = searching(mode="robot", robot=3), searching(mode="robot", robot=3)
    for each in (game, twin):
        each.until("trace")
        each.wait(800)
    game.over(CENTRE, (-2, 0))
    game.over((0.5, 0))
    assert game.path == twin.path != ""


def test_a_second_finger_cannot_disturb_a_drag_and_a_resting_one_blocks_nothing():
    game = searching()
    game.do("down", game.at(-2, 2), finger=9)
    game.do("down", game.at(*CENTRE))
    game.do("move", game.at(1, 0))
    game.drag(game.at(1, 0), game.at(1, -2), finger=5)
    game.drag(game.at(0.5, 0), finger=5)
    game.do("move", game.at(2, 0))
    assert game.path == "R+ R+"


def test_a_finger_that_landed_during_anothers_drag_stays_dead():
    game = searching()
    game.do("down", game.at(*CENTRE))
    game.do("move", game.at(1, 0))
    game.do("down", game.at(1, 0), finger=5)
    game.do("up", game.at(1, 0))
    game.do("up", game.at(1, 2), finger=5)
    assert game.path == "R+"


def test_the_earlier_touch_wins_whichever_is_reported_first():
    game = searching(mode="race")
    game.wait(65000 - game.board.now + 1)  # the clock has just wrapped
    game.pointer.key(P1, True, 0)
    game.pointer.key(P1 + 1, True, 2**29 - 1)
    game.settle()
    assert game.state()["answering"] == 2


def test_touches_at_one_time_go_to_chance():
    winners = set()
    for seed in range(8):
        game = searching(mode="race", seed=seed)
        for key in (P1, P1 + 1):
            game.pointer.key(key, True, game.board.ticks())
        game.settle()
        winners.add(game.state()["answering"])
    assert winners == {1, 2}


def test_a_button_waits_for_the_drag_before_it():
    game = searching()
    now = game.board.ticks()
    game.pointer.down(0, *game.at(*CENTRE), now)
    game.pointer.up(0, *game.at(3, 0), now)
    game.pointer.key(P1, True, now)
    game.settle()
    assert game.phase in ("right", "wrong") and game.game.trace.path == bytes([grid.RIGHT] * 2)


def test_a_cancelled_touch_does_nothing():
    game = searching()
    game.do("down", game.at(1, 0))
    game.pointer.cancel(0)
    game.do("up", game.at(1, 0))
    assert game.phase == "search"


def test_in_free_a_sign_that_would_cost_a_later_minus_stays():
    game = searching(version="free")
    assert game.state()["grid"][2][2:] == [3, 2, 5]
    game.over(CENTRE, (2, 0))
    game.over((1.5, 0))
    game.over((0.5, 0))
    assert game.path == "R+ R-"


_PLACE = some.tuples(some.floats(-30, 190), some.floats(-30, 160))
_EVENT = some.tuples(some.sampled_from(["down", "move", "move", "up"]), _PLACE, some.integers(0, 1))


@settings(max_examples=25)
@given(some.sampled_from(["full", "free"]), some.lists(_EVENT, min_size=20, max_size=60))
def test_after_any_scribble_a_clean_drag_gives_its_path(version, events):
    game = searching(version=version, win=9)
    for event in events:
        game.do(*event)
    for finger in (0, 1):
        game.pointer.cancel(finger)
    game.until("search", "trace")
    game.over(CENTRE)
    game.over(CENTRE, (0, 1), (-1, 1))
    assert game.path == "D+ L+"
