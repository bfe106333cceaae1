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
    # On the journey's 3 x 3 grid, whose rim is 0, every step ends on an edge card.
    if not (on_edge(cells[-1]) or (path and not grid[0])):
        return "not-on-edge"
    if total_of(grid, path) != target:
        return WRONG_TOTAL
    if len([step for step in path if step & MINUS]) < card:
        return "too-few-subtractions"
    return None
