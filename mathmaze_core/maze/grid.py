"""The 5 x 5 grid. It is 25 bytes, top row first, and a cell is an index into them."""

from __future__ import annotations

SIDE = 5
CELLS = 25
CENTRE = 12
OFF_GRID = -1

# Numbered so that `direction ^ 1` is the opposite one.
UP = 0
DOWN = 1
LEFT = 2
RIGHT = 3


def neighbour(cell: int, direction: int) -> int:
    """The next cell that way, or OFF_GRID."""
    if direction == UP:
        return cell - SIDE if cell >= SIDE else OFF_GRID
    if direction == DOWN:
        return cell + SIDE if cell < CELLS - SIDE else OFF_GRID
    if direction == LEFT:
        return cell - 1 if cell % SIDE else OFF_GRID
    return cell + 1 if (cell + 1) % SIDE else OFF_GRID


def on_edge(cell: int) -> bool:
    return not (0 < cell // SIDE < SIDE - 1 and 0 < cell % SIDE < SIDE - 1)
