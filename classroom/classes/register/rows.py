"""A register's lines, cut into clean cells."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .headings import is_title

MOST_COLUMNS = 100
# "7. Anna", "7) Anna", "#7 Anna" and "7 Anna", but not "2b" or "12.03.2018".
_NUMBERED = re.compile(r"(?i)(?:#|№|n[or]\.?)? ?(\d{1,3})(?: ?[-–—=.,:;|)] ?| )([^\d\s].*|)")
_RULE = re.compile(r"[-=_*+:| ]*|```\w*|sep=")
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"

Lines = Iterable[tuple[int, Sequence[object]]]


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def rows_of(lines: Lines) -> Iterator[Row]:
    for line, values in filter(lambda line: any(line[1]), lines):
        cells = ["" if value is None else clean(str(value)) for value in values[:MOST_COLUMNS]]
        if not _RULE.fullmatch(text := " ".join(filter(None, cells))):
            yield Row(line, cells, text)


def taken_apart(row: Row) -> Row:
    """What was typed with a name, such as a number or a remark after a dash, gets its own cell."""
    first = row.cells.index(next(filter(None, row.cells)))
    cell, rest = re.sub("^[-*•] ", "", row.cells[first]), row.cells[first + 1 :]
    found = number(cell) is None and _NUMBERED.fullmatch(cell)
    *before, last = found.groups() if found and not is_title(cell) else [cell]
    return row._replace(cells=[*row.cells[:first], *before, *re.split(" [=–—-] ", last), *rest])


def clean(cell: str) -> str:
    """One line of visible text. Some scripts need their joiners."""
    shown = "".join(s for s in cell if s.isprintable() or s.isspace() or s in _JOINERS)
    return " ".join(unicodedata.normalize("NFC", shown).split()).strip(" " + _JOINERS)


def number(cell: str) -> int | None:
    found = re.fullmatch(r"(?:#|№ ?)?(\d{1,12})(?:[.,]0*|\))?|(\d(?:\.\d+)?E\+0[01])", cell)
    return round(float(found[1] or found[2])) if found else None
