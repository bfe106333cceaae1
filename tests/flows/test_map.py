"""The journey's map, and its celebration."""

import pytest

from mathmaze_core.journey.progress import Progress
from mathmaze_core.saves.sections import JOURNEY

from .travelling import begin, finish, solve


def walked(play, *keys):
    stages = []
    for key in keys:
        play.press(key)
        stages.append(play.state()["stage"])
    return stages


def arrows(play):
    return [way for _, kind, way in play.app.screen.land.things if kind == "arrow"]


def test_one_press_never_drops_a_beginner_into_world_2_and_an_arrow_leads_back():
    play = begin()
    assert (walked(play, "right", "left", "right"), arrows(play)) == ([1, 1, 1], [3])
    assert (walked(play, "p1"), play.phase, arrows(play)) == ([11], "map", [2])
    assert walked(play, "left") == [1]


@pytest.mark.parametrize("level, reached", [(1, [1]), (2, [1, 11]), (5, [1, 11, 21, 31, 41])])
def test_a_level_opens_the_first_stage_of_as_many_worlds(level, reached):
    play = begin(level=level)
    assert sorted(set(walked(play, *["right"] * 11))) == reached
    assert (walked(play, *["left"] * 5)[-1], play.phase) == (1, "map")


def test_the_figure_walks_on_by_itself_and_follows_the_road_s_turns():
    play = begin(4, level=1)
    finish(play, misses=3)
    land = play.app.screen.land
    start = land.walker[0]
    play.wait(2500)
    (x, y, size, _), stone = (
        land.walker[0],
        next(t[0] for t in land.things if t[1:] == ("stone", 5)),
    )
    assert y < start[1] and stone[0] < x < stone[0] + stone[2] - size
    assert walked(play, "left", "right", "up", "down", "left") == [5, 4, 5, 4, 1]


@pytest.mark.parametrize("board", ["pybadge", "picopad"])
def test_a_walk_leaves_no_trace(board):
    play = begin(board=board)
    play.wait(1000)
    before = play.board.picture().tobytes()
    for key in ("right", "left"):
        play.press(key)
        play.wait(2500)
        assert (play.board.picture().tobytes() == before) == (key == "left")


@pytest.mark.parametrize("solved, words", [(0, "YOU MADE IT!"), (59, "ALL THE WORLDS!")])
def test_only_a_whole_journey_is_praised_as_one(solved, words):
    play, progress = begin(), Progress(b"")
    for stage in range(solved):
        progress.record(stage + 1, 0)
    play.machine.store.keep({JOURNEY: progress.pack()})
    play = begin(60, nvm=play.nvm)
    for _ in range(3):
        solve(play)
    play.until("cheer")
    assert play.app.screen.praise == words
