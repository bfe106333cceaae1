"""Worked examples, and paths for the key of the version that has no solutions."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, groupby

from mathmaze_core.maze.grid import side_of
from mathmaze_core.maze.levels import ANY, DIVIDE, GREEN, RED, TIMES
from mathmaze_core.maze.path import MINUS, cells_of, total_of
from mathmaze_core.maze.solution import fair_routes

from ...puzzles.deals import Deal
from ...puzzles.grids import parse_grid
from ...puzzles.paths import parse_path

# Small enough for level 1. Each path turns a corner, to show that it may.
_GRID = parse_grid("2 5 1 3 4/4 1 4 2 1/5 2 3 5 3/1 3 2 4 5/3 4 5 1 2")
_PATHS = {
    ANY: "U+ R- R+",
    GREEN: "U+ R- R+",
    RED: "R+ D- D-",
    TIMES: "U+ R* R-",
    DIVIDE: "R+ D/ D+",
}
_SMALL_GRID = parse_grid("2 5 8/1 3 6/9 7 4")
_SMALL_PATHS = {ANY: "R+", GREEN: "L-"}

_ROUTES = list(fair_routes(6))
# The twenty short routes come first, mixed so that one round's is unlike the next one's.
_VARIED_ROUTES = [_ROUTES[(5 + 7 * place) % 20] for place in range(20)] + _ROUTES[20:]


def example(card: int | None, side: int = 5, unit: int = 1) -> Deal:
    """A solved round for that kind of target card, or for none."""
    small = side == 3 and (card or ANY) in _SMALL_PATHS
    grid = bytes(unit * number for number in (_SMALL_GRID if small else _GRID))
    path = parse_path((_SMALL_PATHS if small else _PATHS)[card or ANY])
    return Deal(0, 0, grid, None if card is None else total_of(grid, path), card, path)


def with_ways_out(rounds: Iterable[Deal], top_total: int) -> Iterator[Deal]:
    """Gives each free round a path, by a new route for as long as its grid has one."""
    for grid, on_grid in groupby(rounds, lambda deal: deal.grid):
        routes = _VARIED_ROUTES if side_of(grid) == 5 else fair_routes(6, 3)
        for deal, route in zip(on_grid, cycle(routes)):
            yield replace(deal, solution=_signed(grid, route, top_total))


def _signed(grid: Sequence[int], route: bytes, top_total: int) -> bytes:
    """Adds and subtracts by turns, as far as the level's range allows."""
    total, *numbers = (grid[cell] for cell in cells_of(route))
    path = bytearray(route)
    for step, number in enumerate(numbers):
        minus = number <= total and (total + number > top_total or step % 2 == 1)
        total += -number if minus else number
        path[step] |= MINUS if minus else 0
    return bytes(path)
