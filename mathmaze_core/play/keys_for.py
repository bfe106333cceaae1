"""Turns a path into the presses that trace it."""

from __future__ import annotations

from ..maze.grid import OFF_GRID, beyond
from ..maze.path import DIRECTION, cells_of
from .actions import PRESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..maze.grid import Grid


def keys_for(path: bytes, grid: Grid = b"\1") -> list[int]:
    """The actions that walk the path and leave the maze, which may be a 3 x 3 `grid`."""
    keys = []
    for step in path:
        keys += [step & DIRECTION] + [PRESS] * (step >> 2)
    last = cells_of(path)[-1]
    return keys + [way for way in range(4) if beyond(grid, last, way) == OFF_GRID][:1]
