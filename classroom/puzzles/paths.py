"""Reads a path as people type it."""

import re
import unicodedata

from ..files.errors import UserError
from ..files.text import visible
from .notation import DIRECTIONS, TYPED

_SPELLINGS = {
    "-": "[\u2010-\u2015\u2212]",
    "U": "UP|↑",
    "D": "DOWN|↓",
    "L": "LEFT|←",
    "R": "RIGHT|→",
    "*": "[×·⋅∙X]",
    "/": "[÷:∶]",
    " ": "[][(),;|\"'“”‘’]",
}


def parse_path(text: str) -> bytes:
    plain = unicodedata.normalize("NFKC", visible(text)).upper()
    for ours, spelling in _SPELLINGS.items():
        plain = re.sub(spelling, ours, plain)
    # If the first step has its sign in front, they all have.
    in_front = re.match(r"\s*([-+*]|/\s*[UDLR](?!\s*[-+*]))", plain)
    step = r"[-+*/]\s*[UDLR]" if in_front else r"[UDLR]\s*[-+*/]"
    if not in_front or re.search(r"/\s*[-+*]", plain):
        # A / that is no step's sign stands between two steps.
        plain = re.sub(rf"({step})|/", lambda found: found[1] or " ", plain)
    steps = []
    for place, (good, bad) in enumerate(re.findall(rf"({step})|(\S+)", plain), 1):
        if bad:
            raise UserError(
                f"step {place} of the path is {bad[:40]!r}; "
                'a step is U, D, L or R and then +, -, * or /, as in "U+ R+ D- R+"'
            )
        sign, way = (good[0], good[-1]) if in_front else (good[-1], good[0])
        steps.append(DIRECTIONS.index(way) | TYPED.index(sign) << 2)
    return bytes(steps)
