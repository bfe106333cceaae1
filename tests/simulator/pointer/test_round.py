"""The rest of a round: the tutorial, the free version's total, verdicts, and the variants."""

import pytest

from mathmaze_core.maze.grid import RIGHT

from .fingers import BOARDS, CENTRE, Fingers, searching


def test_the_tutorial_is_followed_by_touch_long_before_it_would_go_on_by_itself():
    game = Fingers(language="en")
    game.choose("learn")
    game.tap("card-2-3", "card-2-4", "sign-2", "hand-in")
    game.wait(1600)
    game.tap("card-3-2", "sign-1", "card-4-2", "sign-2", "hand-in")
    game.wait(3300)
    assert game.phase == "title"


@pytest.mark.parametrize("board", BOARDS)
def test_the_total_is_set_on_the_target_card(board):
    game = searching(board, version="free")
    game.over(CENTRE, (3, 0))
    trace, up = game.game.trace, game.middle("total-up")
    game.do("down", up)
    game.wait(1500)
    game.do("up", up)
    game.wait(500)
    assert trace.guess > 10
    game.tap(*["total-down"] * (trace.guess - 10))
    game.tap("hand-in")
    assert game.phase == "right"


def test_in_free_a_drag_comes_back_in_from_the_top():
    game = searching(version="free")
    game.over(CENTRE, (0, -3), (0, -1))
    assert (game.path, game.game.trace.way_out) == ("U+", None)


def test_a_verdict_stays_under_a_finger():
    game = searching()
    game.answer(1, right=False)
    game.do("down", (80, 60))
    game.wait(30000)
    assert game.phase == "wrong"
    game.do("up", (80, 60))
    game.wait(10000)
    assert game.phase == "search"


@pytest.mark.parametrize("board", BOARDS)
def test_with_the_aids_the_cards_lie_elsewhere(board):
    game = searching(board, aids=1, level=1)
    game.trace(game.game.solution())
    game.button("p1")
    assert game.phase == "right"


def test_under_the_tournament_rule_only_the_last_sign_turns_once_on_the_edge():
    game = searching(mode="race", strict=1)
    game.button("p1")
    game.over(CENTRE, (2, 0), (1, 0), (2, 0), (3, 0))
    game.over((0.5, 0))
    game.over((1.5, 0))
    assert (game.path, game.game.trace.way_out) == ("R+ R-", RIGHT)
