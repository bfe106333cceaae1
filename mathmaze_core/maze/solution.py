"""Finds the one path that is shown as a target card's solution."""

from __future__ import annotations

from .grid import CENTRE, neighbour, on_edge
from .levels import GREEN
from .path import MINUS, cells_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .grid import Grid
    from .levels import Level


def fair_routes(most_steps: int, side: int = 5) -> Iterator[bytes]:
    """Every route that ends on the first edge card it meets, shortest first.

    On a 3 x 3 grid that is one step, so longer routes there go on along the edge.
    """
    inside = [(b"", CENTRE)]
    for _ in range(most_steps):
        reached, inside = inside, []
        for route, last in reached:
            for direction in range(4):
                cell = neighbour(last, direction)
                # Within six steps, only turning back or entering the centre can reuse a card.
                if cell == CENTRE or (route and direction == route[-1] ^ 1):
                    continue
                longer = route + bytes([direction])
                if on_edge(cell) == (side == 5):
                    yield longer
                if not on_edge(cell):
                    inside.append((longer, cell))


def solution(grid: Grid, level: Level, target: int, card: int) -> bytes:
    """A shortest fair path that wins the card, on green with exactly one subtraction."""
    for route in fair_routes(level.most_steps):
        numbers = [grid[cell] for cell in cells_of(route)]
        # Flipping a sign moves the total by an even amount, and only down.
        excess = sum(numbers) - target
        if excess < 0 or excess & 1:
            continue
        for signs in range(1 << len(route)):
            total = numbers[0]
            subtractions = 0
            for step in range(len(route)):
                if not 0 <= total <= level.top_total:
                    break
                if signs >> step & 1:
                    total -= numbers[step + 1]
                    subtractions += 1
                else:
                    total += numbers[step + 1]
            else:
                enough = subtractions == 1 if card == GREEN else subtractions >= card
                if total == target and enough:
                    return bytes([route[n] | (signs >> n & 1) * MINUS for n in range(len(route))])
    raise ValueError("no fair path wins this card")
