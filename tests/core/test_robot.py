"""How long the robot thinks, and how it errs."""

import pytest

from mathmaze_core.maze.path import total_of
from mathmaze_core.play.actions import JUDGED, KEEP, LIT, NEW_PHASE, NOTHING, PAUSE, PRESS, STEPPED
from mathmaze_core.play.keys_for import keys_for
from mathmaze_core.play.robot import Robot

from .table import Luck, Table, answer, dealt, steps

SOLUTION = "D+ R- U- R+"  # of the first round


@pytest.mark.parametrize(("strength", "usual"), [(1, 44000), (2, 26000), (3, 14000)])
def test_it_thinks_for_70_to_130_percent_of_its_usual_time(strength, usual):
    luck = Luck(0, 60)
    robot = Robot(dealt(mode="robot", robot=strength), luck)
    times = [robot.thinking_ms(), robot.thinking_ms()]
    assert (repr(times), luck.limits) == (repr([usual * 7 // 10, usual * 13 // 10]), [61, 61])


def test_it_always_leaves_the_child_a_moment():
    game = dealt(mode="robot", robot=3)
    game.searched_ms = 60000
    assert Robot(game, Luck(0)).thinking_ms() == 62500


def test_it_is_quick_when_the_child_may_not_answer():
    game = dealt(mode="robot")
    answer(game, 0, right=False)
    assert Robot(game, Luck()).thinking_ms() == 2500
    assert Robot(dealt(mode="robot", version="free"), Luck()).thinking_ms() == 2500


def keys_of(game, luck):
    robot = Robot(game, luck)
    robot.plan()
    keys = []
    with pytest.raises(IndexError):
        while len(keys) < 99:
            keys.append(robot.next_key())
    return keys


@pytest.mark.parametrize(("strength", "in_100"), [(1, 30), (2, 20), (3, 10)])
@pytest.mark.parametrize(("slip", "wrong"), [(0, "D- R- U- R+"), (2, "D+ R- U+ R+")])
def test_a_mistake_is_one_wrong_sign(strength, in_100, slip, wrong):
    game, luck = dealt(mode="robot", robot=strength), Luck(in_100, in_100 - 1, slip)
    assert keys_of(game, luck) == [*keys_for(steps(SOLUTION)), PRESS]
    assert keys_of(game, luck) == [*keys_for(steps(wrong)), PRESS]
    assert luck.limits == [100, 100, 4]


@pytest.mark.parametrize(("roll", "off_by"), [(99, 0), (0, 1)])
def test_in_the_free_version_it_takes_a_fresh_route_and_may_miscount(roll, off_by):
    game, luck = dealt(mode="robot", version="free"), Luck(roll, 1)
    game.spent_routes = [steps("U+ U+")]
    assert keys_of(game, luck) == [*keys_for(steps("L+ L+")), PRESS]
    assert game.trace.guess == total_of(game.dealer.grid, steps("L+ L+")) - off_by
    assert luck.limits == [100, 16]


def test_it_calls_after_so_much_search_and_then_presses_a_key_at_a_time():
    table = Table(Luck(60, 60, 99), mode="robot")
    table.until("search")
    table.ms += 5000
    assert table.act(PRESS, 1) == NOTHING
    table.act(PAUSE)
    table.act(PAUSE)
    assert table.events() == [(40000, LIT), (12200, NEW_PHASE)]
    assert table.game.answering == 1
    assert {table.act(action, player) for action in (0, PRESS, PAUSE) for player in (0, 1)} == {0}
    assert table.events() == [(700, STEPPED)] * 7 + [(700, NEW_PHASE | JUDGED | KEEP)]
    assert table.game.scores == [0, 1]


def test_with_the_error_card_it_waits_for_the_child():
    table = Table(Luck(0, 0, 0), mode="robot")
    table.until("wrong")
    table.until("search")
    assert [table.next_event()[1] for _ in range(7)] == [LIT] * 6 + [NOTHING]


def test_with_no_target_a_robot_that_counts_in_tens_errs_by_ten():
    game = dealt(mode="robot", version="free", topic="tens")
    Robot(game, Luck(0, 0)).plan()
    assert total_of(game.dealer.grid, game.fresh_routes(1)[0]) - game.trace.guess == 10
