"""Reads a path as people type it."""

import re
import unicodedata

from mathmaze_core.maze.path import MINUS

from ..files.errors import UserError
from ..files.text import visible
from .notation import DIRECTIONS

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
        steps.append(DIRECTIONS.index(good.strip("+-").strip()) | (MINUS if "-" in good else 0))
    return bytes(steps)
