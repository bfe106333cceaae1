"""Grids, paths and cards as we print them. The web page runs this too, on MicroPython."""

from mathmaze_core.maze.grid import SIDE
from mathmaze_core.maze.path import DIRECTION, MINUS, sum_of, total_of

CARDS = ("any", "green", "red")
DIRECTIONS = "UDLR"


def path_text(path: bytes) -> str:
    return " ".join(DIRECTIONS[step & DIRECTION] + "+-"[bool(step & MINUS)] for step in path)


def spaced_sum(grid: bytes, path: bytes, minus: str = "-") -> str:
    """As "5 + 3 - 1". Paper has a true minus sign, which a terminal may lack."""
    return sum_of(grid, path).replace("+", " + ").replace("-", f" {minus} ")


def written_sum(grid: bytes, path: bytes, minus: str = "-") -> str:
    return f"{spaced_sum(grid, path, minus)} = {total_of(grid, path)}"


def grid_rows(grid: bytes) -> list[list[int]]:
    return [list(grid[start : start + SIDE]) for start in range(0, len(grid), SIDE)]
