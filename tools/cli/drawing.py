"""A grid and a path, drawn with characters for the terminal."""

from __future__ import annotations

from itertools import takewhile
from typing import TYPE_CHECKING

from classroom.puzzles.notation import TYPED
from mathmaze_core.maze.grid import CENTRE, SIDE, side_of
from mathmaze_core.maze.path import DIRECTION, cells_of

if TYPE_CHECKING:
    from mathmaze_core.maze.grid import Grid


def draw(grid: Grid, path: bytes = b"") -> list[str]:
    """The centre is in round brackets and the path in square ones, with each step between."""
    side, wide = side_of(grid), 4 + (max(grid) > 99)
    rim, pitch = (SIDE - side) // 2, wide + 3
    places = {
        (row + rim) * SIDE + column + rim: (row, column)
        for row in range(side)
        for column in range(side)
    }
    cells = list(takewhile(places.__contains__, cells_of(path)))
    lines = [[" "] * (side * pitch) for _ in range(2 * side - 1)]

    def put(row: int, column: int, text: str) -> None:
        lines[row][column : column + len(text)] = text

    for cell, (row, column) in places.items():
        left, right = "()" if cell == CENTRE else "[]" if cell in cells else "  "
        put(row * 2, column * pitch, f"{left}{grid[cell]}{right}".rjust(wide))
    for step, before, after in zip(path, cells, cells[1:], strict=False):
        sign = TYPED[step >> 2]
        mark = ("^" + sign, "v" + sign, "<" + sign, sign + ">")[step & DIRECTION]
        row, columns = map(sum, zip(places[before], places[after], strict=True))
        put(row, columns * pitch // 2 + 2, mark)
    return ["".join(line).rstrip() for line in lines]
