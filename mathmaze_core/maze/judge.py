"""Says whether a path wins a target card. Lenient: see docs/rules.md."""

from __future__ import annotations

from .grid import OFF_GRID, on_edge, side_of
from .levels import RED
from .path import cells_of, lacking, total_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .grid import Grid

WRONG_TOTAL = "wrong-total"


def fault(grid: Grid, path: bytes, target: int, card: int) -> str | None:
    """The first reason why the path is wrong, or None if it is right."""
    cells, small = cells_of(path), side_of(grid) == 3
    if cells[-1] == OFF_GRID or (small and any(map(on_edge, cells))):
        return "off-grid"
    if len(set(cells)) < len(cells):
        return "card-reused"
    if not (path if small else on_edge(cells[-1])):
        return "not-on-edge"
    try:
        if total_of(grid, path) != target:
            return WRONG_TOTAL
    except ArithmeticError:
        return "not-whole"
    if lacking(path, card) > 0:
        return "sign-missing" if card > RED else "too-few-subtractions"
    return None
