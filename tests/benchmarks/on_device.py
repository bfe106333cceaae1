"""The measurements that run inside the emulated Pico. This is CircuitPython."""

import gc
import time

from mathmaze_core.maze.dealer import Dealer
from mathmaze_core.maze.levels import LEVELS
from mathmaze_core.maze.sets import members
from mathmaze_core.maze.solver import dealable


def _ms(work, *arguments):
    began = time.monotonic_ns()
    work(*arguments)
    return (time.monotonic_ns() - began) / 1e6


def _five_times(grid, level):
    for _ in range(5):
        dealable(grid, level, level.cards)


def solver(number):
    """Over 20 grids: the plain search's mean ms, the solver's, and the most that it allocated."""
    from plain_search import plain_search

    level, dealer = LEVELS[number], Dealer(1, number, "full", 1)
    plain = ours = most = 0
    for _ in range(20):
        dealer.lay()
        grid = dealer.grid
        found = tuple([members(targets) for targets in dealable(grid, level, level.cards)])
        assert found[: len(level.cards)] == plain_search(grid, level)[: len(level.cards)]
        gc.collect()
        plain += _ms(plain_search, grid, level) / 20
        gc.collect()
        # Five at a time, since reading the clock takes a tenth as long as one.
        ours += _ms(_five_times, grid, level) / 100
        gc.collect()
        before = gc.mem_alloc()
        dealable(grid, level, level.cards)
        most = max(most, gc.mem_alloc() - before)
    return plain, ours, most


def new_grids(number):
    """The most ms of 100 deals that each lay a grid, with any collections that fall in them."""
    dealer = Dealer(1, number, "full", 1)
    most = 0
    for _ in range(100):
        gc.collect()  # as the game does after the press that ends a round
        most = max(most, _ms(dealer.deal))
    return most


def new_topic_grids(topic):
    """As `new_grids`. The first deal loads the topic's code, so it is left out."""
    from mathmaze_core.maze.dealers.choosing import dealer_for

    dealer, most = dealer_for(1, topic, 2, "full", 1), 0
    dealer.deal()
    for _ in range(100):
        gc.collect()
        most = max(most, _ms(dealer.deal))
    return most
