import pytest

from .fingers import BOARDS, CENTRE, Fingers


def on_the_map(board, **settings):
    game = Fingers(board, language="en", **settings)
    game.choose("journey")
    assert game.phase == "map"
    return game


def solve_stage(game):
    for _ in range(3):
        game.until("search")
        game.trace(game.game.solution(), game.layout.side // 2)
        game.tap((20, 5))
        assert game.phase == "right"
    game.until("map")


@pytest.mark.parametrize("board", BOARDS)
def test_a_stage_is_played_and_its_stone_found_again(board):
    game = on_the_map(board)
    game.tap(game.stone(5))
    assert (game.phase, game.state()["stage"]) == ("map", 1)
    game.tap(game.stone(1))
    solve_stage(game)
    assert (game.state()["stage"], game.state()["stars"][0]) == (2, 3)
    game.tap(game.stone(1))
    assert (game.phase, game.state()["stage"]) == ("map", 1)


@pytest.mark.parametrize("board", BOARDS)
def test_the_roads_ends_and_a_swipe_lead_to_other_worlds(board):
    game, stages = on_the_map(board, level=3), []
    road = game.app.screen._road
    goal, start = (road.left + road.span * 0.9, road.bottom - 2 * road.rise), (1, road.bottom + 4)
    right, left = game.line(3, 0.8), game.line(3, 0.2)
    for places in ([goal], [right, left], [goal], [start], [left, right]):
        game.drag(*places)
        stages.append(game.state()["stage"])
    assert stages == [11, 21, 21, 11, 1]


def test_a_drag_stops_at_a_rock():
    game = Fingers("pybadge", "play", mode="journey", flags={"stage": 26})
    game.until("search")
    rocks = [(column - 2, row - 2) for row, column in game.state()["rocks"]]
    x, y = next(rock for rock in rocks if abs(rock[0]) + abs(rock[1]) == 1)
    game.over(CENTRE, (3 * x, 3 * y))
    assert (game.phase, game.path, game.game.trace.way_out) == ("trace", "", None)


def test_the_bar_calls_and_later_gives_the_hint_that_it_offers():
    game = Fingers("pybadge", "play", mode="journey", flags={"stage": 2})
    for _ in range(2):
        game.until("search")
        game.tap((20, 5))
        game.over((1, 0))
        game.over((1, 0))
        assert game.path == "R+", "in the first world a second tap makes no minus"
        game.over((0.5, 0))
        game.over((1, 0), (2, 0))
        game.button("p1")
    game.until("search")
    game.tap((20, 5))
    assert (game.phase, game.game.hints > 0) == ("search", True)
