"""Reads a line of targets: each is a number, and perhaps the mark or the name of a card."""

import re
from typing import NamedTuple

from mathmaze_core.maze.levels import ANY, DIVIDE, GREEN, RED, TIMES
from mathmaze_core.maze.own_set import TOP_NUMBER

from .problems import problem

# A spreadsheet's cell cannot start with =, so the word will do, in any of our languages.
_OPENING = re.compile(
    r"""[\s,;|"']*(?:=|->|→|(?:targets?|цели?|ціль|цілі|ziele?|objetivos?|metas?|cibles?)\b\s*[:=]?)""",
    re.IGNORECASE,
)
_MARKS = {
    RED: r"-\s*-|—|red",
    GREEN: "-|green",
    TIMES: "[×xх*·]|times",
    DIVIDE: "[÷:/]|divide",
    ANY: "any|",
}
_ANY_MARK = "|".join(f"({mark})" for mark in _MARKS.values())
# In "12-14" and "12 -4" it is not clear whose the dash is.
_TARGET = re.compile(rf"([0-9]{{1,4}})(?:\.0+)?\s*(?:{_ANY_MARK})(?![^\s,;|\"'])", re.IGNORECASE)
_BETWEEN = re.compile(r"""[\s,;|"']*""")


class Asked(NamedTuple):
    line: int
    number: int
    card: int
    typed: str


def targets_in(text: str, line: int) -> list[Asked] | None:
    """None if this is no line of targets."""
    opening = _OPENING.match(text)
    if not opening:
        return None
    rest, found = re.sub("[\u2010-\u2013\u2212]", "-", text[opening.end() :]).rstrip(". "), []
    while rest := _BETWEEN.sub("", rest, count=1):
        target = _TARGET.match(rest)
        if not target or int(target[1]) > TOP_NUMBER:
            raise problem("number", line, rest.split()[0].rstrip(",;")[:20])
        marks = zip(_MARKS, target.groups()[1:], strict=True)
        card = next(card for card, mark in marks if mark is not None)
        found.append(Asked(line, int(target[1]), card, target[0].strip()))
        rest = rest[target.end() :]
    return found
