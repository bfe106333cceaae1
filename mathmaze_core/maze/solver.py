"""Works out every dealable target of a grid in one go.

A set of totals is an int in which bit n stands for the total n, so one shift adds or subtracts
a card for all of them at once. Three sets are carried: the totals reached with `none`, `one`
and `more` subtractions. There are four solvers, so that each keeps its sets within a small int,
which is never allocated, and so that a device loads only the one that it needs.
"""

from __future__ import annotations

from .levels import ANY
from .walks import WALKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .grid import Grid
    from .levels import Level
    from .walks import Sets, Walks

    Solver = Callable[[Grid, Walks, Level, tuple[int, ...]], Sets]

_WIDEST_SMALL = 29
_PLAIN = 0
_SHORT = 1
_LONG = 2
_WIDE = 3
# Even an import that has nothing to load takes half as long as solving a grid.
_loaded: dict[int, Solver] = {}


def dealable(grid: Grid, level: Level, cards: tuple[int, ...]) -> Sets:
    """The sets of targets for a green card and a red one. Plain cards take the green's place."""
    if level.top_total > _WIDEST_SMALL and max(grid) <= level.numbers:
        kind = _WIDE
    elif cards[0] == ANY:
        kind = _PLAIN
    else:
        kind = _LONG if level.most_steps > 4 else _SHORT
    if kind not in _loaded:
        if kind == _PLAIN:
            from .plain_solver import solve
        elif kind == _SHORT:
            from .short_solver import solve
        elif kind == _LONG:
            from .long_solver import solve
        else:
            from .wide_solver import solve
        _loaded[kind] = solve
    return _loaded[kind](grid, WALKS, level, cards)
