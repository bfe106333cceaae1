"""The targets of a plain card, which asks for no subtraction, so one set of totals is enough."""

from __future__ import annotations

from .grid import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .grid import Grid
    from .levels import Level
    from .walks import Sets, Walks


def solve(grid: Grid, walks: Walks, level: Level, cards: tuple[int, ...]) -> Sets:
    totals = level.totals

    def step(reached: int, cell: int) -> int:
        return (reached & totals >> grid[cell]) << grid[cell] | reached >> grid[cell]

    found = 0
    for first, edge, ways in walks:
        start = step(1 << grid[CENTRE] & totals, first)
        found |= step(start, edge)
        for way in ways:
            reached, at = start, 0
            for turn in range(level.most_steps - 2):
                reached = step(reached, way[at])
                found |= step(reached, way[at + 1])
                if turn % 2 == 0:
                    found |= step(reached, way[at + 2])
                at += 3 - turn % 2
    return found & level.targets, 0
