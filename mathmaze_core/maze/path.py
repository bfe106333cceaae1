"""A path is bytes, one a step: a direction, plus MINUS if the card is subtracted.

A route is a path without its signs.
"""

from __future__ import annotations

from .grid import CENTRE, OFF_GRID, neighbour

DIRECTION = 3
MINUS = 4


def cells_of(path: bytes) -> list[int]:
    """The cells from the centre on. A step off the grid ends the list with OFF_GRID."""
    cells = [CENTRE]
    for step in path:
        cells.append(neighbour(cells[-1], step & DIRECTION))
        if cells[-1] == OFF_GRID:
            break
    return cells


def route_of(path: bytes) -> bytes:
    return bytes([step & DIRECTION for step in path])


def total_of(grid: bytes, path: bytes) -> int:
    cell = CENTRE
    total = grid[cell]
    for step in path:
        cell = neighbour(cell, step & DIRECTION)
        total += -grid[cell] if step & MINUS else grid[cell]
    return total


def sum_of(grid: bytes, path: bytes) -> str:
    """The path written out, as "5+3-1"."""
    cell = CENTRE
    text = str(grid[cell])
    for step in path:
        cell = neighbour(cell, step & DIRECTION)
        text += ("-" if step & MINUS else "+") + str(grid[cell])
    return text
