"""A path is bytes, one a step: a direction, plus its sign's place in SIGNS times four.

A route is a path without its signs.
"""

from __future__ import annotations

from .grid import CENTRE, OFF_GRID, neighbour

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .grid import Grid

DIRECTION = 3
SIGN = 12
MINUS = 4
MULTIPLIED = 8
DIVIDED = 12


def _shared(total: int, number: int) -> int:
    if total % number:
        raise ArithmeticError
    return total // number


# How each is written, what it does to the total, and whether it binds tighter than plus.
SIGNS: tuple[tuple[str, Callable[[int, int], int], bool], ...] = (
    ("+", lambda total, number: total + number, False),
    ("-", lambda total, number: total - number, False),
    ("×", lambda total, number: total * number, True),
    ("÷", _shared, True),
)
# By target card: the sign that it demands, and how often.
DEMANDS = ((MINUS, 0), (MINUS, 1), (MINUS, 2), (MULTIPLIED, 1), (DIVIDED, 1))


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


def lacking(path: bytes, card: int) -> int:
    """How many more of its sign the card wants. Below 0, the path has some to spare."""
    sign, count = DEMANDS[card]
    for step in path:
        count -= step & SIGN == sign
    return count


def total_of(grid: Grid, path: bytes) -> int:
    """From left to right. Raises ArithmeticError if a division does not come out whole."""
    cell = CENTRE
    total = grid[cell]
    for step in path:
        cell = neighbour(cell, step & DIRECTION)
        total = SIGNS[step >> 2][1](total, grid[cell])
    return total


def sum_of(grid: Grid, path: bytes) -> str:
    """The path written out, with the brackets that make it true: "(5+3)×2-1"."""
    cell = CENTRE
    text, loose = str(grid[cell]), False
    for step in path:
        cell = neighbour(cell, step & DIRECTION)
        sign, _, tight = SIGNS[step >> 2]
        if tight and loose:
            text = "(" + text + ")"
        text += sign + str(grid[cell])
        loose = not tight
    return text
