"""Paths and cards as people type them, and as they and grids are printed."""

import re
import unicodedata

from mathmaze_core.maze.grid import SIDE
from mathmaze_core.maze.path import DIRECTION, MINUS, sum_of, total_of

from .errors import UserError
from .typed import visible

CARDS = ("any", "green", "red")
_DIRECTIONS = "UDLR"
_SPELLINGS = {
    "-": "[\u2010-\u2015\u2212]",
    "U": "UP|↑",
    "D": "DOWN|↓",
    "L": "LEFT|←",
    "R": "RIGHT|→",
    " ": "[][(),;/|\"'“”‘’]",
}


def parse_path(text: str) -> bytes:
    plain = unicodedata.normalize("NFKC", visible(text)).upper()
    for ours, spelling in _SPELLINGS.items():
        plain = re.sub(spelling, ours, plain)
    # If the first step has its sign in front, they all have.
    step = r"[+-]\s*[UDLR]" if plain.lstrip().startswith(("+", "-")) else r"[UDLR]\s*[+-]"
    steps = []
    for place, (good, bad) in enumerate(re.findall(rf"({step})|(\S+)", plain), 1):
        if bad:
            raise UserError(
                f"step {place} of the path is {bad[:40]!r}; "
                'a step is U, D, L or R and then + or -, as in "U+ R+ D- R+"'
            )
        steps.append(_DIRECTIONS.index(good.strip("+-").strip()) | (MINUS if "-" in good else 0))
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
