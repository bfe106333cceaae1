"""Turns a path into the presses that trace it."""

from __future__ import annotations

from ..maze.grid import OFF_GRID, neighbour
from ..maze.path import DIRECTION, MINUS, cells_of
from .actions import PRESS


def keys_for(path: bytes, grid: bytes = b"\1") -> list[int]:
    """The actions that walk the path and leave the maze, which may be a 3 x 3 `grid`."""
    keys = []
    for step in path:
        keys += [step & DIRECTION, PRESS] if step & MINUS else [step & DIRECTION]
    last = cells_of(path)[-1]
    beyond = [neighbour(last, way) for way in range(4)]
    ways = [
        way for way, cell in enumerate(beyond) if cell == OFF_GRID or not (grid[0] or grid[cell])
    ]
    return keys + ways[:1]
