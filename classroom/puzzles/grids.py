"""Reads a grid as it is typed, as a spreadsheet saves it, and as our own commands print it."""

from __future__ import annotations

import argparse
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from mathmaze_core.maze.grid import SIDE, side_of
from mathmaze_core.maze.own_set import TOP_NUMBER, with_rim

from ..files import files, streams
from ..files.errors import UserError
from ..files.text import decode, visible

if TYPE_CHECKING:
    from mathmaze_core.maze.grid import Grid

_SMALL = 3
_MOST_BYTES = 2**20
_EXAMPLE = '"3 1 4 1 5/2 2 5 3 4/1 4 5 3 2/5 3 1 2 4/4 2 3 5 1"'
_IN_JSON = re.compile(r'"grid"\s*:\s*(\[.*?\]\s*\])', re.DOTALL)
# A table's rule, a drawn path's steps, and whatever may stand round a number or between two.
_NOT_NUMBERS = re.compile(r"^[-+|:= ]+$|[<^v][-+*/]|[-+*/]>|[][(){},;|/\"'“”‘’]")
_NUMBER = re.compile(r"([0-9]{1,4})(?:\.0+)?")
# Tried in turn, until one gives enough rows.
_ROW_ENDS = (r"\n", r"[\n/]", r"\n|\\n|[])]\s*,?\s*[\[(]", r"[\n;]", r"[\n|]", r"[\n,]")


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "grid",
        type=_given,
        metavar="GRID",
        help="3 x 3 or 5 x 5 numbers, with / between rows; or a file of them; - is standard input",
    )


def _given(text: str) -> Grid:
    if text == "-":
        with streams.standard_input() as stream:
            data = stream.read(_MOST_BYTES + 1)
    elif os.path.isfile(text) or re.search(r"\.(csv|tsv|txt|json)$", text, re.IGNORECASE):
        data = files.read(Path(text), "GRID", _MOST_BYTES + 1)
    else:
        return parse_grid(text)
    if len(data) > _MOST_BYTES:
        raise UserError("the grid is larger than 1 MB; give only its 25 numbers")
    return parse_grid(decode(data))


def parse_grid(text: str) -> Grid:
    text = "\n".join(visible(text).splitlines())
    rows, side = _rows(text, SIDE), SIDE
    small = _rows(text, _SMALL)
    if len(small) == _SMALL and max(map(len, small)) <= _SMALL + 1:
        rows, side = small, _SMALL
    if len(rows) != side:
        raise UserError(f"the grid has {len(rows)} rows, not 5; type 3 x 3, or as {_EXAMPLE}")
    numbers = []
    for place, row in enumerate(rows, 1):
        if len(row) != side:
            typed = " ".join(row)[:40]
            raise UserError(
                f"row {place} of the grid has {len(row)} numbers, not {side}: {typed!r}"
            )
        for word in row:
            number = _NUMBER.fullmatch(word)
            if not number or int(number[1]) > TOP_NUMBER:
                why = f"which is not a number from 0 to {TOP_NUMBER}"
                raise UserError(f"row {place} of the grid has {word[:40]!r}, {why}")
            numbers.append(int(number[1]))
    grid = with_rim(numbers)
    if side_of(grid) != side:
        raise UserError("every edge card of the grid is 0; type just the 3 x 3 inside them")
    return grid


def _rows(text: str, side: int) -> list[list[str]]:
    text = "\n".join(dict.fromkeys(_IN_JSON.findall(text))) or text
    if re.match(r"\s*\[\s*\[", text):
        text = text.replace("\n", " ")
    tries = [_split(text, row_end) for row_end in _ROW_ENDS]
    if len(tries[0]) == 1 and len(tries[0][0]) == side * side and len(tries[1]) in (1, side * side):
        flat = tries[0][0]
        tries.append([flat[start : start + side] for start in range(0, side * side, side)])
        # Rows that were marked but are uneven must not be evened out.
        return next(rows for rows in tries if len(rows) == side)
    rows = next((rows for rows in tries[:-1] if len(rows) >= side), tries[1])
    if len(rows) > side:
        rows = [row for row in rows if not _is_caption(row, side)]
    # `solve` draws its grid once for each card.
    return rows[:side] if rows == rows[:side] * (len(rows) // side) else rows


def _split(text: str, row_end: str) -> list[list[str]]:
    rows = (_NOT_NUMBERS.sub(" ", line).split() for line in re.split(row_end, text))
    return [row for row in rows if row]


def _is_caption(row: list[str], side: int) -> bool:
    """A title, a heading or a sum, as against a row with a slip in it."""
    words = sum(not _NUMBER.fullmatch(word) for word in row)
    return words > (1 if len(row) == side and "=" not in row else 0)
