"""Turns a path into the presses that trace it."""

from __future__ import annotations

from ..maze.grid import OFF_GRID, neighbour
from ..maze.path import DIRECTION, MINUS, cells_of
from .actions import PRESS


def keys_for(path: bytes) -> list[int]:
    """The actions that walk the path and leave the maze."""
    keys = []
    for step in path:
        keys += [step & DIRECTION, PRESS] if step & MINUS else [step & DIRECTION]
    last = cells_of(path)[-1]
    return keys + [way for way in range(4) if neighbour(last, way) == OFF_GRID][:1]
