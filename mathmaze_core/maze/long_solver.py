"""The green and the red targets of a level whose paths have up to five or six steps.

Its sets fill a small int. So a set is first cut to a card's `room`, the totals that the card can
be added to, and only then shifted.
"""

from __future__ import annotations

from .grid import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .grid import Grid
    from .levels import Level
    from .walks import Sets, Walks


def solve(grid: Grid, walks: Walks, level: Level, cards: tuple[int, ...]) -> Sets:
    # The steps are written out, because a call or a tuple costs more than one.
    # `n` is the card stepped on, and `a` and `b` are the edge cards beside it.
    totals = level.totals
    # Named first, since the first 16 locals take the shortest instructions.
    n = room = a = room_a = b = room_b = none = one = more = some = 0
    # What reaches the edge in four steps or more, in three, and in two.
    one_4 = more_4 = one_3 = more_3 = one_2 = more_2 = 0
    start = 1 << grid[CENTRE] & totals
    five_steps = level.most_steps == 5
    for first, first_edge, ways in walks:
        n = grid[first]
        a = grid[first_edge]
        first_none = (start & totals >> n) << n
        first_one = start >> n
        one_2 |= (first_one & totals >> a) << a | first_none >> a
        more_2 |= first_one >> a
        for corner, left, right, side, edge, corner_2, left_2, right_2, side_2, edge_2 in ways:
            n = grid[corner]
            a = grid[left]
            b = grid[right]
            room = totals >> n
            room_a = totals >> a
            room_b = totals >> b
            one = (first_one & room) << n | first_none >> n
            none = (first_none & room) << n
            one_3 |= (one & room_a) << a | none >> a | (one & room_b) << b | none >> b
            more = first_one >> n
            some = one | more
            more_3 |= (more & room_a) << a | some >> a | (more & room_b) << b | some >> b
            n = grid[side]
            a = grid[edge]
            room = totals >> n
            room_a = totals >> a
            more = (more & room) << n | some >> n
            one = (one & room) << n | none >> n
            none = (none & room) << n
            some = one | more
            one_4 |= (one & room_a) << a | none >> a
            more_4 |= (more & room_a) << a | some >> a
            n = grid[corner_2]
            a = grid[left_2]
            b = grid[right_2]
            room = totals >> n
            room_a = totals >> a
            room_b = totals >> b
            more = (more & room) << n | some >> n
            one = (one & room) << n | none >> n
            none = (none & room) << n
            some = one | more
            one_4 |= (one & room_a) << a | none >> a | (one & room_b) << b | none >> b
            more_4 |= (more & room_a) << a | some >> a | (more & room_b) << b | some >> b
            if five_steps:
                continue
            n = grid[side_2]
            a = grid[edge_2]
            room = totals >> n
            room_a = totals >> a
            more = (more & room) << n | some >> n
            one = (one & room) << n | none >> n
            one_4 |= (one & room_a) << a | (none & room) << n >> a
            more_4 |= (more & room_a) << a | (one | more) >> a
    one = (one_3 | one_4) & level.targets
    more = (more_3 | more_4) & level.targets
    # A card that a path of too few steps wins is not dealt.
    if level.fewest_steps > 3:
        one_2 |= one_3
        more_2 |= more_3
    return one & ~(one_2 | more_2), more & ~more_2
