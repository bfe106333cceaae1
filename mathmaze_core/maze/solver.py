"""Works out every dealable target of a grid in one go.

A set of totals is an int in which bit n stands for the total n, so one shift adds or subtracts
a card for all of them at once. Three sets are carried: the totals reached with `none`, `one`
and `more` subtractions. Up to level 4 a set fits a small int, so it is never allocated.
"""

from __future__ import annotations

from .grid import CENTRE
from .levels import ANY, RED
from .walks import WALKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .levels import Level

_WIDEST_SMALL = 29


def dealable(grid: bytes, level: Level, cards: tuple[int, ...]) -> tuple[int, int, int]:
    """The sets of targets for a plain, a green and a red card. Plain cards never mix."""
    if level.top_total > _WIDEST_SMALL and max(grid) <= level.numbers:
        from .wide_solver import wide_dealable

        return wide_dealable(grid, cards[0] == ANY)
    if cards[0] == ANY:
        return _plain(grid, level), 0, 0
    return _green_and_red(grid, level, RED in cards)


def _green_and_red(grid: bytes, level: Level, reds: bool) -> tuple[int, int, int]:
    # The one hot loop. Its steps are written out, because a call or a tuple costs more.
    # `n` is the card stepped on, and `a` and `b` are the edge cards beside it. A card's `room`
    # is the totals that it can be added to; masking by it first keeps every shift small.
    totals = level.totals
    # Named first, since the first 16 locals take the shortest instructions.
    n = room = a = room_a = b = room_b = none = one = more = some = 0
    # What reaches the edge in two steps, in three, and in four or more.
    one_4 = more_4 = one_3 = more_3 = one_2 = more_2 = 0
    start = 1 << grid[CENTRE] if grid[CENTRE] <= level.top_total else 0
    most = level.most_steps
    greens_only = most == 3 and not reds
    for first, first_edge, ways in WALKS:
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
            if greens_only:
                continue
            more = first_one >> n
            some = one | more
            more_3 |= (more & room_a) << a | some >> a | (more & room_b) << b | some >> b
            if most == 3:
                continue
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
            if most == 4:
                continue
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
            if most == 5:
                continue
            n = grid[side_2]
            a = grid[edge_2]
            room = totals >> n
            room_a = totals >> a
            more = (more & room) << n | some >> n
            one = (one & room) << n | none >> n
            one_4 |= (one & room_a) << a | (none & room) << n >> a
            more_4 |= (more & room_a) << a | (one | more) >> a
    one = (one_2 | one_3 | one_4) & level.targets
    more = (more_2 | more_3 | more_4) & level.targets
    # A card that a path of too few steps wins is not dealt.
    if level.fewest_steps > 3:
        one_2 |= one_3
        more_2 |= more_3
    if level.fewest_steps > 2:
        one ^= one & (one_2 | more_2)
        more ^= more & more_2
    return 0, one, more


def _plain(grid: bytes, level: Level) -> int:
    totals = level.totals

    def step(reached: int, cell: int) -> int:
        return (reached & totals >> grid[cell]) << grid[cell] | reached >> grid[cell]

    found = 0
    for first, edge, ways in WALKS:
        start = step(1 << grid[CENTRE] if grid[CENTRE] <= level.top_total else 0, first)
        found |= step(start, edge)
        for way in ways:
            reached, at = start, 0
            for turn in range(level.most_steps - 2):
                reached = step(reached, way[at])
                found |= step(reached, way[at + 1])
                if turn % 2 == 0:
                    found |= step(reached, way[at + 2])
                at += 3 - turn % 2
    return found & level.targets
