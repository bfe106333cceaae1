import pytest

from classroom.puzzles.paths import parse_path
from mathmaze_core.maze.dealer import Dealer
from mathmaze_core.maze.levels import LEVELS
from mathmaze_core.maze.ways import ways

from .brute_force import fair_paths


@pytest.mark.parametrize("version", ["full", "any"])
@pytest.mark.parametrize("level", LEVELS)
def test_the_ways_are_all_the_fair_paths_that_win_shortest_first(level, version):
    dealer = Dealer(14, level, version, 2)
    for _ in range(12):
        dealer.deal()
        found = ways(dealer.grid, dealer.limits(), dealer.target, dealer.card)
        wins = [
            parse_path(text)
            for text, (total, subtractions, _) in fair_paths(dealer.grid, level).items()
            if total == dealer.target and subtractions >= dealer.card
        ]
        assert found and sorted(found) == sorted(wins)
        assert list(map(len, found)) == sorted(map(len, wins))
