"""The grid. It is 25 numbers, top row first, and a cell is an index into them.

A 3 x 3 grid has a rim of 0s around it, so cells and paths mean the same on both.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Grid = bytes | tuple[int, ...]  # bytes, wherever its numbers fit them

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


def side_of(grid: Grid) -> int:
    if grid[0] or sum(grid) > sum(grid[6:9]) + sum(grid[11:14]) + sum(grid[16:19]):
        return 5
    return 3


def beyond(grid: Grid, cell: int, direction: int) -> int:
    """The next card that way, or OFF_GRID."""
    cell = neighbour(cell, direction)
    return OFF_GRID if not grid[0] and on_edge(cell) and side_of(grid) == 3 else cell
