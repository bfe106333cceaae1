"""The green and the red targets of a level whose paths have up to four steps.

Its totals are low, so a set can be shifted first and cut to the range afterwards.
"""

from __future__ import annotations

from .grid import CENTRE
from .levels import RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .grid import Grid
    from .levels import Level
    from .walks import Sets, Walks


def solve(grid: Grid, walks: Walks, level: Level, cards: tuple[int, ...]) -> Sets:
    # The steps are written out, because a call or a tuple costs more than one.
    # `n` is the card stepped on, and `a` and `b` are the edge cards beside it.
    totals = level.totals
    start = 1 << grid[CENTRE] & totals
    four_steps = level.most_steps > 3
    with_red = RED in cards
    greens = reds = greens_in_2 = reds_in_2 = 0
    for first, edge, ways in walks:
        n = grid[first]
        a = grid[edge]
        first_none = start << n & totals
        first_one = start >> n
        greens_in_2 |= first_one << a | first_none >> a
        reds_in_2 |= first_one >> a
        for way in ways:
            n = grid[way[0]]
            a = grid[way[1]]
            b = grid[way[2]]
            one = first_one << n & totals | first_none >> n
            none = first_none << n & totals
            greens |= one << a | one << b | none >> a | none >> b
            if with_red or four_steps:
                more = first_one >> n
                some = one | more
                reds |= more << a | more << b | some >> a | some >> b
                if four_steps:
                    n = grid[way[3]]
                    a = grid[way[4]]
                    more = more << n & totals | some >> n
                    one = one << n & totals | none >> n
                    greens |= one << a | (none << n & totals) >> a
                    reds |= more << a | (one | more) >> a
    targets = level.targets
    if level.fewest_steps > 2:
        # A card that a path of too few steps wins is not dealt.
        return greens & targets & ~(greens_in_2 | reds_in_2), reds & targets & ~reds_in_2
    return (greens | greens_in_2) & targets, (reds | reds_in_2) & targets
