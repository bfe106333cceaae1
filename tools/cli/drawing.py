"""A grid and a path, drawn with characters for the terminal."""

from mathmaze_core.maze.grid import CENTRE, OFF_GRID, SIDE
from mathmaze_core.maze.path import DIRECTION, MINUS, cells_of

_CELL = 7


def draw(grid: bytes, path: bytes = b"") -> list[str]:
    """The centre is in round brackets and the path in square ones, with each step between."""
    cells = [cell for cell in cells_of(path) if cell != OFF_GRID]
    lines = [[" "] * (SIDE * _CELL) for _ in range(2 * SIDE - 1)]

    def put(row: int, column: int, text: str) -> None:
        lines[row][column : column + len(text)] = text

    for cell, number in enumerate(grid):
        left, right = "()" if cell == CENTRE else "[]" if cell in cells else "  "
        put(cell // SIDE * 2, cell % SIDE * _CELL, f"{left}{number}{right}".rjust(4))
    for step, before, after in zip(path, cells, cells[1:], strict=False):
        sign = "-" if step & MINUS else "+"
        mark = ("^" + sign, "v" + sign, "<" + sign, sign + ">")[step & DIRECTION]
        row, columns = before // SIDE + after // SIDE, before % SIDE + after % SIDE
        put(row, columns * _CELL // 2 + 2, mark)
    return ["".join(line).rstrip() for line in lines]
