"""Says whether a path wins a target card. Lenient: see docs/rules.md."""

from __future__ import annotations

from .grid import OFF_GRID, on_edge
from .path import MINUS, cells_of, total_of

WRONG_TOTAL = "wrong-total"


def fault(grid: bytes, path: bytes, target: int, card: int) -> str | None:
    """The first reason why the path is wrong, or None if it is right."""
    cells = cells_of(path)
    if cells[-1] == OFF_GRID:
        return "off-grid"
    if len(set(cells)) < len(cells):
        return "card-reused"
    if not on_edge(cells[-1]):
        return "not-on-edge"
    if total_of(grid, path) != target:
        return WRONG_TOTAL
    if len([step for step in path if step & MINUS]) < card:
        return "too-few-subtractions"
    return None
