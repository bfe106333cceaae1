"""A stage that is left halfway goes on where it was, for the child who left it."""

import pytest

from .travelling import begin, finish, miss, solve


def leave(play):
    play.until("search")
    play.press("menu")
    play.choose("leave")


@pytest.mark.parametrize("pupils", [None, (7,)])
@pytest.mark.parametrize("way_back", ["map", "link", "power"])
def test_two_solved_puzzles_and_a_hint_are_kept(pupils, way_back):
    play = begin(18, pupils=pupils)
    miss(play)
    solve(play)
    solve(play)
    play.until("search")
    play.press("menu")
    play.choose("hint")
    if way_back == "map":
        leave(play)
    else:
        play = begin(18 if way_back == "link" else None, pupils=pupils, nvm=play.nvm)
    if play.phase == "map":
        play.press("p1")
    state = play.state()
    assert (state["stage"], state["puzzle"], state["scores"], play.game.hints) == (18, 3, [2], 1)
    solve(play)
    play = begin(18, pupils=pupils, nvm=play.nvm)  # cut during the last verdict
    assert (play.state()["stars"][17], play.state()["puzzle"], play.game.hints) == (1, 1, 0)


def test_a_cut_during_a_miss_does_not_win_the_star_back():
    play = begin(1)
    play.press("p1", "up", "p1")
    assert play.phase == "wrong"
    play = begin(1, nvm=play.nvm)
    finish(play)
    assert play.state()["stars"][0] == 2


def test_nobody_else_takes_it_up():
    play = begin(2, pupils=(7,))
    solve(play)
    for pupils, puzzle in (((8,), 1), (None, 1), ((7,), 2)):
        assert begin(2, pupils=pupils, nvm=play.nvm).state()["puzzle"] == puzzle


def test_playing_another_stage_costs_it_nothing():
    play = begin(5)
    solve(play)
    finish(begin(8, nvm=play.nvm))
    assert begin(nvm=play.nvm).state()["stage"] == 9
    assert begin(5, nvm=play.nvm).state()["puzzle"] == 2
