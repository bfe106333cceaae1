import random

import pytest

from classroom.puzzles.notation import path_text
from mathmaze_core.maze.levels import ANY, GREEN, LEVELS, RED, Level
from mathmaze_core.maze.sets import members
from mathmaze_core.maze.solution import fair_routes, solution
from mathmaze_core.maze.solver import dealable

from . import brute_force

CARDS = (ANY, GREEN, RED)


def cards_of(grid, level):
    sets = {card: dealable(grid, LEVELS[level], (card,))[card == RED] for card in CARDS}
    return {(target, card) for card in sets for target in members(sets[card])}


@pytest.mark.parametrize("level", LEVELS)
def test_the_solver_finds_what_brute_force_finds(level):
    luck = random.Random(level)
    for trial in range(60):
        grid = bytes(luck.sample(LEVELS[level].deck(), 25))
        expected = brute_force.solutions(grid, level)
        assert cards_of(grid, level) == set(expected)
        for target, card in expected if trial < 8 else ():
            assert path_text(solution(grid, LEVELS[level], target, card)) in expected[target, card]


@pytest.mark.parametrize("level", LEVELS)
def test_a_paper_grid_may_hold_numbers_that_the_level_has_not(level):
    luck = random.Random(level)
    for top in (12, 30, 99) * 8:
        grid = bytes(luck.randint(1, top) for _ in range(25))
        expected = brute_force.solutions(grid, level)
        assert cards_of(grid, level) == set(expected)
        for target, card in list(expected)[:5]:
            assert path_text(solution(grid, LEVELS[level], target, card)) in expected[target, card]


def test_the_fair_routes_are_as_many_as_the_rules_say():
    assert [len(set(fair_routes(most))) for most in range(2, 7)] == [4, 20, 28, 44, 52]


def test_members_lists_a_wide_set():
    assert members(1 << 60 | 1 << 30 | 1 << 15 | 1 << 14 | 2) == [1, 14, 15, 30, 60]


def test_a_card_that_no_fair_path_wins_has_no_solution():
    with pytest.raises(ValueError, match="^no fair path wins this card$"):
        solution(bytes([1] * 25), LEVELS[1], 9, GREEN)


@pytest.mark.parametrize("level", LEVELS)
def test_plain_cards_never_mix_with_red_ones(level):
    grid = bytes(LEVELS[level].deck()[:25])
    assert dealable(grid, LEVELS[level], (ANY,))[1] == 0


def test_a_levels_sets_hold_its_totals_and_its_targets():
    level = Level(2, 3, 6, 4, 1, 5, (GREEN,))
    assert (members(level.totals), members(level.targets)) == ([*range(7)], [1, 2, 3, 4])
    assert (list(level.deck()), level.top_total, level.top_target) == ([1, 2] * 3, 6, 4)
    assert (level.fewest_steps, level.most_steps, level.cards) == (1, 5, (GREEN,))


@pytest.mark.parametrize(("level", "name"), [(2, "short"), (4, "long"), (5, "wide")])
def test_a_level_loads_only_its_own_solver(level, name, monkeypatch):
    monkeypatch.setattr("mathmaze_core.maze.solver._loaded", loaded := {})
    dealable(bytes([1] * 25), LEVELS[level], (GREEN,))
    assert [solve.__module__ for solve in loaded.values()] == [f"mathmaze_core.maze.{name}_solver"]
