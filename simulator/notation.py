"""Grids, paths and cards as people type them, and as JSON gives them."""

import re

from mathmaze_core.maze.grid import SIDE
from mathmaze_core.maze.path import DIRECTION, MINUS, sum_of, total_of

from .errors import UserError

CARDS = ("any", "green", "red")
_DIRECTIONS = "UDLR"
_TOP_NUMBER = 99
_GRID_EXAMPLE = '"3 1 4 1 5/2 2 5 3 4/1 4 5 3 2/5 3 1 2 4/4 2 3 5 1"'


def parse_grid(text: str) -> bytes:
    lines = re.split(r"[/\r\n]", text.replace("\ufeff", "").replace(",", " "))
    rows = [line.split() for line in lines if line.strip()]
    if len(rows) != SIDE:
        raise UserError(f"the grid has {len(rows)} rows, not 5; type it as {_GRID_EXAMPLE}")
    for place, row in enumerate(rows, 1):
        if len(row) != SIDE:
            raise UserError(f"row {place} of the grid has {len(row)} numbers, not 5")
        for word in row:
            if not re.fullmatch(r"[0-9]{1,4}", word) or not 1 <= int(word) <= _TOP_NUMBER:
                raise UserError(
                    f"row {place} of the grid has {word!r}, which is not a number from 1 to 99"
                )
    return bytes(int(word) for row in rows for word in row)


def parse_path(text: str) -> bytes:
    plain = re.sub("[\u2212\u2013\u2014]", "-", text).replace(",", " ")
    steps = []
    for place, word in enumerate(re.sub(r"(?<=[+-])(?=[UDLRudlr])", " ", plain).split(), 1):
        if not re.fullmatch(r"[UDLRudlr][+-]", word):
            raise UserError(
                f"step {place} of the path is {word!r}; a step is U, D, L or R and then + or -, "
                'as in "U+ R+ D- R+"'
            )
        steps.append(_DIRECTIONS.index(word[0].upper()) | (MINUS if word[1] == "-" else 0))
    return bytes(steps)


def path_text(path: bytes) -> str:
    return " ".join(_DIRECTIONS[step & DIRECTION] + "+-"[bool(step & MINUS)] for step in path)


def spaced_sum(grid: bytes, path: bytes, minus: str = "-") -> str:
    """As "5 + 3 - 1". Paper has a true minus sign, which a terminal may lack."""
    return sum_of(grid, path).replace("+", " + ").replace("-", f" {minus} ")


def written_sum(grid: bytes, path: bytes, minus: str = "-") -> str:
    return f"{spaced_sum(grid, path, minus)} = {total_of(grid, path)}"


def grid_rows(grid: bytes) -> list[list[int]]:
    return [list(grid[start : start + SIDE]) for start in range(0, len(grid), SIDE)]
