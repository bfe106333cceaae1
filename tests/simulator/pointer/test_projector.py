import pytest

from .fingers import BOARDS, PAGES, Fingers


def showing(board):
    return Fingers(board, "play", mode="show", code=7, level=3, language="en")


@pytest.mark.parametrize("board", BOARDS + PAGES)
def test_arrows_and_swipes_turn_the_rounds_and_the_bulb_uncovers_a_way(board):
    game, rounds = showing(board), []
    for move in ("round-on", 1, "round-back", -1, "round-back"):
        if isinstance(move, str):
            game.tap(move)
        else:
            game.over((move, -2), (-move, -2))
            game.wait(420)
        rounds.append(game.state()["round"])
    assert (rounds, game.state()["way"]) == ([2, 3, 2, 1, 1], "")
    game.tap("next-way")
    assert game.state()["way"]


@pytest.mark.parametrize("board", ["pybadge", PAGES[3]])
def test_a_volunteer_drags_from_the_middle_or_taps_beside_it(board):
    game = showing(board)
    game.trace(game.game.solution())
    game.tap("hand-in")
    assert game.phase == "right"
    game.until("show")
    game.tap("card-1-2")
    assert (game.phase, game.path) == ("trace", "U+")
