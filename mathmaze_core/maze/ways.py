"""Every way to a target, for a teacher to uncover."""

from __future__ import annotations

from .path import MINUS, cells_of
from .solution import fair_routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .levels import Level


def ways(grid: bytes, level: Level, target: int, card: int) -> list[bytes]:
    """All the fair paths that win the card: shortest first, and then by fewest subtractions.

    The judge accepts longer paths too, but of those there are many thousands.
    """
    found: list[tuple[int, int, bytes]] = []
    top = level.top_total
    for route in fair_routes(level.most_steps):
        numbers = [grid[cell] for cell in cells_of(route)]
        if (sum(numbers) - target) & 1:
            continue
        # Bit n of a total's place says that step n subtracts. -1 has left the level's range.
        totals = numbers[:1]
        for n in numbers[1:]:
            added = [total + n if 0 <= total <= top - n else -1 for total in totals]
            totals = added + [total - n if total >= n else -1 for total in totals]
        for signs, total in enumerate(totals):
            if total == target:
                minuses = [signs >> step & 1 for step in range(len(route))]
                if sum(minuses) >= card:
                    path = bytes([way | minus * MINUS for way, minus in zip(route, minuses)])
                    found.append((len(path), sum(minuses), path))
    return [path for _, _, path in sorted(found)]
