"""The targets that fair paths of up to three steps reach, with any of the four signs.

`ways` would take a handheld several times as long. Here paths share their first steps, and the
signs are written out, because a call costs more than a step.
"""

from __future__ import annotations

from ..grid import CENTRE, side_of
from ..levels import ANY, DIVIDE, GREEN, TIMES
from ..walks import WALKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..grid import Grid
    from ..ways import Limits


def reached(grid: Grid, limits: Limits, card: int) -> int:
    """As a set of bits. A green card's targets are those with exactly one subtraction."""
    top, _, signs, _ = limits

    def step(before: set[int], n: int, after: set[int]) -> set[int]:
        """Each is a total times two, plus 1 once the card's demand is met."""
        twice, in_tables = 2 * n, signs > 2 and 2 <= n <= 10
        for state in before:
            total = state >> 1
            if total + n <= top:
                after.add(state + twice)
            if total >= n and not (card == GREEN and state & 1):
                after.add(state - twice | (card == GREEN))
            if in_tables and total >= 2:
                if total <= 10 and total * n <= top:
                    after.add(total * twice | state & 1 | (card == TIMES))
                if signs > 3 and not total % n and twice <= total <= 10 * n:
                    after.add(total // n * 2 | state & 1 | (card == DIVIDE))
        return after

    start, small = {2 * grid[CENTRE] | (card == ANY)}, side_of(grid) == 3
    ends: set[int] = set()
    for first, edge, ways in WALKS:
        at_first = step(start, grid[first], ends if small else set())
        if not small:
            step(at_first, grid[edge], ends)
            for way in ways:
                at_corner = step(at_first, grid[way[0]], set())
                step(at_corner, grid[way[1]], ends)
                step(at_corner, grid[way[2]], ends)
    bits = bytearray(top // 8 + 1)
    for state in ends:
        if state & 1 and state > 1:
            bits[state >> 4] |= 1 << (state >> 1 & 7)
    return int.from_bytes(bits, "little")
