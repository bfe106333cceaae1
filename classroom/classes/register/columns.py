"""Finds a register's heading, and the columns of its numbers and names."""

import re

from mathmaze_core.pupils.life import MOST_PUPILS

from .choice import RegisterError
from .headings import heads_names, is_title, kinds
from .rows import Row, number

# Figures, dates, addresses and initials.
_NO_NAME = re.compile(r"[-+\d.,:/ ()%E]*|[^\s@]+@\S+|\w\.?|True|False")


def heading_of(rows: list[Row]) -> Row:
    """A word that other rows have in that column, such as the role "Student", heads nothing."""
    found = [(0, 0, Row(0, [], ""))]
    for row in rows[:10]:
        others = [other for other in rows if other.text not in (row.text, *other.cells)]
        named = [(column, cell) for column, cell in enumerate(row.cells) if heads_names(cell)]
        count = sum(all(other.cell(column) != cell for other in others) for column, cell in named)
        count = 2 * count + ({"number"} in map(kinds, row.cells))
        if count and row.text not in row.cells and all(number(c) is None for c in row.cells[:2]):
            found.append((count, sum(map(bool, row.cells)), row))
    return max(found, key=lambda one: one[:2])[2]


def stacked(heading: Row, rows: list[Row]) -> tuple[Row, list[Row]]:
    """Numbered blocks that stand side by side, put one below the other."""
    starts = [at for at, cell in enumerate(heading.cells) if cell == heading.cell(0)]
    if not starts[1:] or "number" not in kinds(heading.cell(0)):
        return heading, rows
    parts = [row._replace(cells=row.cells[at : at + starts[1]]) for at in starts for row in rows]
    return heading._replace(cells=heading.cells[: starts[1]]), [p for p in parts if any(p.cells)]


def number_column(heading: Row, rows: list[Row]) -> int | None:
    """Ages, marks and house numbers are numbers too, but not the register's."""
    doubt = None
    for column in range(max((len(row.cells) for row in rows), default=0)):
        numbered = [row for row in rows if number(row.cell(column)) is not None]
        numbers = sorted(number(row.cell(column)) or 0 for row in numbered)
        others = sum(not is_title(row.text) for row in rows if row not in numbered)
        if numbers and len(numbers) >= others and numbers[0] <= MOST_PUPILS:
            headed = "number" in kinds(heading.cell(column)) or not heading.cell(column)
            first = not any(may_be_name(cell) for row in numbered for cell in row.cells[:column])
            if headed + first + (numbers == list(range(1, len(numbers) + 1))) >= 2:
                return column
            if (headed or first) and len(set(numbers)) == len(numbers):
                doubt = doubt or RegisterError("numbers", column + 1, numbered[0].line)
    if doubt:
        raise doubt
    return None


def headed_names(heading: Row, rows: list[Row]) -> list[int]:
    """Several columns make one name only if each is a different part of it."""
    found = {column: cell for column, cell in enumerate(heading.cells) if heads_names(cell)}
    names = [" ".join(map(row.cell, found)).split() for row in rows]
    repeats = sum(len(set(words)) < len(words) for words in names) * 2 > len(rows)
    whole = sum("part" not in kinds(cell) for cell in found.values())
    twice = len(found) > 1 and (whole > 1 or repeats or len(set(found.values())) < len(found))
    if twice or heading.line and not found:
        raise RegisterError("columns", heading.line)
    return list(found)


def only_names(rows: list[Row]) -> list[int]:
    """With no heading, nothing tells a surname from a remark. So just one column may have words."""
    found: set[int] = set()
    for row in rows:
        found |= {column for column, cell in enumerate(row.cells) if may_be_name(cell)}
        if len(found) > 1:
            raise RegisterError("columns", row.line)
    return [*found] or [at for row in rows for at, c in enumerate(row.cells) if c.isalpha()][:1]


def may_be_name(cell: str) -> bool:
    return not _NO_NAME.fullmatch(cell) and not is_title(cell)
