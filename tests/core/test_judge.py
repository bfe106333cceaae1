import pytest

from classroom.puzzles.grids import parse_grid
from classroom.puzzles.paths import parse_path
from mathmaze_core.maze.judge import fault
from mathmaze_core.maze.levels import ANY, GREEN, RED
from mathmaze_core.maze.path import sum_of

GRID = parse_grid("3 1 4 1 5/2 2 3 5 4/1 4 5 1 1/5 1 4 2 4/4 2 3 5 1")


@pytest.mark.parametrize(
    ("path", "written", "target", "card"),
    [("U+ R+ D- R+", "5+3+5-1+1", 13, GREEN), ("D+ L- D-", "5+4-1-2", 6, RED)],
)
def test_the_card_games_worked_examples(path, written, target, card):
    assert sum_of(GRID, parse_path(path)) == written
    assert fault(GRID, parse_path(path), target, card) is None


@pytest.mark.parametrize(
    ("path", "target", "card", "reason"),
    [
        ("U+ U+ R+ R-", 8, GREEN, None),  # along the edge
        ("U- U- R+ R+", 4, GREEN, None),  # below zero, with a subtraction to spare
        ("U+ U+ R+ D+ R+", 22, ANY, None),  # back in from the edge
        ("U+ U+ U+", 12, ANY, "off-grid"),
        ("R+ R+ R+", 7, ANY, "off-grid"),  # no wrapping into the next row
        ("U+ D+ L+ L+ L+", 0, RED, "off-grid"),
        ("U+ D+", 0, RED, "card-reused"),
        ("U+", 0, RED, "not-on-edge"),
        ("", 5, ANY, "not-on-edge"),
        ("U+ U+", 11, RED, "wrong-total"),
        ("U+ U+", 12, GREEN, "too-few-subtractions"),
        ("U+ U-", 4, RED, "too-few-subtractions"),
    ],
)
def test_a_path_gets_the_first_reason_that_applies(path, target, card, reason):
    assert fault(GRID, parse_path(path), target, card) == reason
