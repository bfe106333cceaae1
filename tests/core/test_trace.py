"""What the D-pad and the button do to a path."""

import pytest

from mathmaze_core.maze.grid import DOWN, OFF_GRID, UP, neighbour
from mathmaze_core.maze.path import cells_of, route_of
from mathmaze_core.play.actions import PRESS, REFUSED, ROUTE_SPENT, STEPPED
from mathmaze_core.play.keys_for import keys_for
from mathmaze_core.play.trace import Trace

from .table import steps

GRID = bytes([1] * 7 + [3] + [1] * 3 + [4, 3] + [1] * 12)
SAID = {STEPPED: ".", REFUSED: "x", ROUTE_SPENT: "s"}


def press(trace, keys):
    return "".join(SAID[trace.flip() if k == "b" else trace.steer("UDLR".index(k))] for k in keys)


@pytest.mark.parametrize(
    ("keys", "said", "path", "way_out"),
    [
        ("bUbRbb", "x.....", "U- R+", None),
        ("URbLD", ".....", "", None),
        ("URRL", "....", "U+ R+", None),
        ("URDL", "...x", "U+ R+ D+", None),
        ("LbLLULb", "....xx.", "L- L-", 2),
        ("UUUUD", "...x.", "U+ U+", None),
        ("UUULR", "...xx", "U+ U+", UP),
        ("DDDUL", ".....", "D+ D+ L+", None),
        ("RRRLL", ".....", "R+", None),
    ],
)
def test_steps_signs_and_the_way_out(keys, said, path, way_out):
    trace = Trace(GRID)
    assert press(trace, keys) == said
    assert (trace.path, trace.way_out, trace.counting()) == (steps(path), way_out, False)
    assert trace.cells == cells_of(trace.path)


def test_by_the_tournament_rule_a_step_onto_the_edge_is_the_last():
    trace = Trace(GRID, strict=True)
    assert press(trace, "RLUULDbU") == "....xx.."
    assert (trace.path, trace.way_out) == (steps("U+ U-"), UP)


def test_in_the_free_version_no_total_goes_below_zero():
    assert press(Trace(GRID, []), "UbUb") == "...x"
    assert press(Trace(GRID, []), "Lb") == ".x"


def test_a_spent_route_is_no_way_out_whatever_its_signs():
    trace = Trace(GRID, [steps("U+ U+")])
    assert (press(trace, "UUbULU"), trace.way_out) == ("...s..", UP)


@pytest.mark.parametrize("way", "UDLR")
def test_outside_the_free_maze_up_and_down_count_and_left_leads_back(way):
    trace = Trace(GRID, [])
    press(trace, way * 2)
    assert not trace.counting()
    press(trace, way)
    assert trace.counting() and (press(trace, "DUDUUD"), trace.guess) == ("x.....", 1)
    assert press(trace, "U" * sum(GRID)) == "." * (sum(GRID) - 1) + "x"
    assert (press(trace, "L"), trace.way_out, len(trace.path)) == (".", None, 2)


def test_right_leads_back_only_from_the_left():
    assert press(Trace(GRID, []), "LLLR") + press(Trace(GRID, []), "UUUR") == ".......x"


def test_the_keys_for_a_path_leave_a_corner_just_once():
    assert keys_for(steps("U- U+ R+ R-")) == [UP, PRESS, UP, 3, 3, PRESS, UP]
    assert [keys_for(bytes([way, way])) for way in range(4)] == [[way] * 3 for way in range(4)]


def test_a_path_leaves_a_3_by_3_grid_onto_its_rim_of_zeros():
    small = bytes(0 < cell // 5 < 4 and 0 < cell % 5 < 4 for cell in range(25))
    assert [keys_for(bytes([way]), small) for way in range(4)] == [[way] * 2 for way in range(4)]


def test_every_cells_neighbours():
    for cell in range(25):
        row, column = divmod(cell, 5)
        places = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        expected = [5 * r + c if 0 <= r < 5 and 0 <= c < 5 else OFF_GRID for r, c in places]
        assert [neighbour(cell, way) for way in range(4)] == expected


def test_a_paths_cells_end_where_it_leaves_the_grid():
    assert cells_of(steps("U+ U- U+ D+")) == [12, 7, 2, OFF_GRID]
    assert route_of(steps("U- D+")) == bytes([UP, DOWN])
