"""Every target card that can be won on a grid, of any size and with any numbers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from mathmaze_core.maze.dealers.choosing import LISTED, TENFOLD, dealer_for
from mathmaze_core.maze.grid import side_of
from mathmaze_core.maze.levels import ANY, GREEN, LEVELS, RED
from mathmaze_core.maze.own_set import TOP_NUMBER, own_limits
from mathmaze_core.maze.path import cells_of, lacking
from mathmaze_core.maze.solution import fair_routes
from mathmaze_core.maze.ways import signed, totals_of

if TYPE_CHECKING:
    from mathmaze_core.maze.grid import Grid
    from mathmaze_core.maze.ways import Limits

Solved = list[tuple[int, int, bytes]]  # each target, card and solution


def paths_by_total(grid: Grid, limits: Limits, top: int = TOP_NUMBER) -> dict[int, list[bytes]]:
    """The fair paths to each total up to `top`, shortest first."""
    found = defaultdict(list)
    for route in fair_routes(limits[1], side_of(grid)):
        totals = totals_of([grid[cell] for cell in cells_of(route)], limits)
        for place, total in enumerate(totals):
            if 0 <= total <= top:
                found[total].append(signed(route, place, limits[2]))
    return dict(sorted(found.items()))


def winning(paths: Iterable[bytes], card: int) -> list[bytes]:
    return [path for path in paths if lacking(path, card) <= 0]


def shown(paths: list[bytes], card: int) -> bytes:
    """Of those that win a card, its solution: on green, one with a single subtraction if any."""
    return next((path for path in paths if card == GREEN and not lacking(path, card)), paths[0])


def dealable(grid: Grid, topic: str, level: int, version: str) -> Solved:
    """By the rules of dealing. On a 3 x 3 grid a fair path has one step."""
    dealer = dealer_for(0, topic, level, version, 0)
    top, steps, signs, tables = dealer.limits()
    fewest, top_target = 1, top
    if topic not in LISTED:
        like = LEVELS[TENFOLD.get(topic, level)]
        fewest, top_target = like.fewest_steps, like.top_target * dealer.unit
    if side_of(grid) == 3:
        fewest = steps = 1
    found = []
    for target, paths in paths_by_total(grid, (top, steps, signs, tables), top_target).items():
        for card in dealer.cards() if target else ():
            wins = winning(paths, card)
            if wins and (card == ANY or len(wins[0]) >= fewest):
                path = shown(wins, card)
                if card != GREEN or not lacking(path, card):
                    found.append((target, card, path))
    return found


def askable(grid: Grid, version: str) -> Solved:
    """What a teacher's own puzzle could ask for, with plus and minus."""
    cards = {"full": (ANY, GREEN, RED), "green": (GREEN,)}.get(version, (ANY,))
    return [
        (target, card, shown(wins, card))
        for target, paths in paths_by_total(grid, own_limits(grid, 2)).items()
        for card in cards
        if (wins := winning(paths, card))
    ]
