"""Grids, paths and cards as we print them. The web page runs this too, on MicroPython."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mathmaze_core.maze.grid import SIDE, side_of
from mathmaze_core.maze.path import DIRECTION, SIGNS, sum_of, total_of

if TYPE_CHECKING:
    from mathmaze_core.maze.grid import Grid

CARDS = ("any", "green", "red", "times", "divide")
DIRECTIONS = "UDLR"
TYPED = "+-*/"  # the signs, as any keyboard and terminal has them
PRINTED = "+−×÷"


def path_text(path: bytes) -> str:
    return " ".join(DIRECTIONS[step & DIRECTION] + TYPED[step >> 2] for step in path)


def spaced_sum(grid: Grid, path: bytes, signs: str = TYPED) -> str:
    """As "(5 + 3) * 2 - 1"."""
    text = sum_of(grid, path)
    for row, sign in zip(SIGNS, signs):  # noqa: B905 (MicroPython's has no `strict`)
        text = text.replace(row[0], f" {sign} ")
    return text


def written_sum(grid: Grid, path: bytes, signs: str = TYPED) -> str:
    return f"{spaced_sum(grid, path, signs)} = {total_of(grid, path)}"


def grid_rows(grid: Grid) -> list[list[int]]:
    """Five lists, or three: the rim of a 3 x 3 grid is left out."""
    rim = (SIDE - side_of(grid)) // 2
    return [list(grid[row * SIDE + rim : (row + 1) * SIDE - rim]) for row in range(rim, SIDE - rim)]
