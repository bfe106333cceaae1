"""Every fair way to a target, with any of the four signs."""

from __future__ import annotations

from .grid import side_of
from .path import DIVIDED, MULTIPLIED, SIGNS, cells_of, lacking
from .solution import fair_routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .grid import Grid

    # What a fair path keeps to: its top total, its most steps, how many signs it may use, and
    # whether it stays inside the times tables.
    Limits = tuple[int, int, int, bool]

UNFAIR = -1


def ways(grid: Grid, limits: Limits, target: int, card: int) -> list[bytes]:
    """All the fair paths that win the card: shortest first, and then by fewest of its sign.

    The judge accepts longer paths too, but of those there are many thousands.
    """
    found = [(len(path), -lacking(path, card), path) for path in paths_to(grid, limits, target)]
    return [path for _, spare, path in sorted(found) if spare >= 0]


def paths_to(grid: Grid, limits: Limits, target: int) -> Iterator[bytes]:
    """Shortest first."""
    for route in fair_routes(limits[1], side_of(grid)):
        numbers = [grid[cell] for cell in cells_of(route)]
        # Turning a plus into a minus moves the total by an even amount.
        if limits[2] > 2 or not (sum(numbers) - target) & 1:
            for place, total in enumerate(totals_of(numbers, limits)):
                if total == target:
                    yield signed(route, place, limits[2])


def totals_of(numbers: list[int], limits: Limits) -> list[int]:
    """What a route's cards make with each choice of signs, or UNFAIR."""
    top, _, signs, tables = limits
    totals = [numbers[0] if numbers[0] <= top else UNFAIR]
    for number in numbers[1:]:
        reached = []
        for sign in range(signs):
            work, in_tables = SIGNS[sign][1], tables and sign << 2 >= MULTIPLIED
            for total in totals:
                after = UNFAIR
                if total >= 0 and not (sign << 2 == DIVIDED and (not number or total % number)):
                    after = work(total, number)
                    # The smaller total is the other factor, or the quotient.
                    if in_tables and not (2 <= number <= 10 and 2 <= min(total, after) <= 10):
                        after = UNFAIR
                reached.append(after if 0 <= after <= top else UNFAIR)
        totals = reached
    return totals


def signed(route: bytes, place: int, signs: int) -> bytes:
    """The path of that place in a route's totals. Its digits are the signs, first step lowest."""
    return bytes([way | place // signs**step % signs << 2 for step, way in enumerate(route)])
