"""Level 5's dealable targets, whose sets of totals are too wide for a small int.

Turning a sign changes a total by an even amount, so all the totals of one route are odd or all
are even, and bit n can stand for the total 2n or 2n + 1. That halves each set. The totals with no
subtraction are just the route's sum. Four of this level's cards never add up to more than 100.
"""

from __future__ import annotations

from .grid import CENTRE
from .levels import ANY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .grid import Grid
    from .levels import Level
    from .walks import Sets, Walks

# The sets in `found`, in which bit n is the target 2n + 1 or 2n + 2. Each is followed by its even
# twin. Those for routes of three or four steps come _LONG later.
_ONE = 0
_MORE = 2
_NONE = 4
_LONG = 6
_TOP_TARGET = 60
_TARGETS = 0x3FFFFFFF


def solve(grid: Grid, walks: Walks, level: Level, cards: tuple[int, ...]) -> Sets:
    plain = cards[0] == ANY
    found = [0] * (2 * _LONG)
    centre = grid[CENTRE]
    for first, edge, ways in walks:
        card = grid[first]
        first_sum = centre + card
        first_one = 1 << (centre - card >> 1) if centre >= card else 0
        _leave(found, 0, first_sum, first_one, 0, grid[edge], plain)
        for way in ways:
            total = first_sum
            one = first_one
            more = 0
            for at in (0, 3):  # the corner, and the side after it
                card = grid[way[at]]
                up = (total & 1) + card >> 1
                more = more << up | (one | more) >> card - up
                one = one << up | 1 << (total - card >> 1) if total >= card else one << up
                total += card
                _leave(found, _LONG, total, one, more, grid[way[at + 1]], plain)
                if not at:
                    _leave(found, _LONG, total, one, more, grid[way[2]], plain)
    if plain:
        for at in range(2, 2 * _LONG):
            found[at & 1] |= found[at]
        return _whole(found[0], found[1]), 0
    for at in (0, 1):
        # A card that a path of two steps wins is not dealt.
        found[_LONG + _ONE + at] &= _TARGETS ^ (found[_ONE + at] | found[_MORE + at])
        found[_LONG + _MORE + at] &= _TARGETS ^ found[_MORE + at]
    green = _whole(found[_LONG + _ONE], found[_LONG + _ONE + 1])
    return green, _whole(found[_LONG + _MORE], found[_LONG + _MORE + 1])


def _leave(
    found: list[int], at: int, total: int, one: int, more: int, card: int, plain: bool
) -> None:
    """Notes the targets that a last step onto `card` makes."""
    at += total + card + 1 & 1
    up = (total & 1) + card - 1 >> 1
    room = _TARGETS >> up
    found[at + _MORE] |= (more & room) << up | (one | more) >> card - up & _TARGETS
    one = (one & room) << up
    found[at] |= one | 1 << (total - card - 1 >> 1) if 0 < total - card <= _TOP_TARGET else one
    if plain and total + card <= _TOP_TARGET:
        found[at + _NONE] |= 1 << (total + card - 1 >> 1)


def _whole(odd: int, even: int) -> int:
    low = _spread(odd & 0x7FFF) | _spread(even & 0x7FFF) << 1
    high = _spread(odd >> 15) | _spread(even >> 15) << 1
    return (high << 30 | low) << 1


def _spread(bits: int) -> int:
    """Moves each of 15 bits to twice its place."""
    bits = (bits | bits << 8) & 0x00FF00FF
    bits = (bits | bits << 4) & 0x0F0F0F0F
    bits = (bits | bits << 2) & 0x33333333
    return (bits | bits << 1) & 0x15555555
