"""Reads a register, whatever made it. Where it could be read in two ways, it is refused."""

import re
from itertools import islice
from typing import NamedTuple

from mathmaze_core.pupils.life import MOST_PUPILS

from . import columns, lines, text
from .choice import Choice, RegisterError
from .rows import Lines, Row, number, rows_of, taken_apart

MOST_BYTES, LONGEST_NAME, _MOST_ROWS = 2_000_000, 200, 500
_AS_IT_STANDS = Choice()


class Register(NamedTuple):
    names: dict[int, str]  # by the file's own numbers if it is `numbered`, or else by place
    numbered: bool
    left_out: list[Row]  # titles, headings and the like


def read_register(data: bytes, choice: Choice = _AS_IT_STANDS) -> Register:
    too_big = len(data) > MOST_BYTES
    if too_big or len(rows := [*islice(rows_of(_lines(data, choice)), _MOST_ROWS)]) == _MOST_ROWS:
        raise RegisterError("too_big")
    across = [*filter(None, rows[0].cells)] if len(rows) == 1 and not choice.name_columns else []
    if across[2:] and all(map(columns.may_be_name, across)):
        rows = [Row(1, [name], name) for name in across]
    heading = columns.heading_of(rows)
    rows = rows if heading.line else [*map(taken_apart, rows)]
    try:
        return _register(heading, rows, choice)
    except RegisterError as error:
        error.rows = rows
        raise


def _lines(data: bytes, choice: Choice) -> Lines:
    if not data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return text.lines_of(data, choice.code_page)
    from .office import sheets_of  # its libraries are slow to load

    sheets = sheets_of(data)
    lists = [name for name, sheet in sheets.items() if sum(map(any, sheet)) > 1] or [*sheets][:1]
    if choice.sheet not in sheets and (len(lists) != 1 or choice.sheet):
        raise RegisterError("sheets", ", ".join(lists), sheets=lists)
    return enumerate(sheets[choice.sheet or lists[0]], 1)


def _register(heading: Row, everything: list[Row], choice: Choice) -> Register:
    rows = [row for row in everything if row.line > heading.line and row.cells != heading.cells]
    rows = [row for row in everything if row.line in choice.lines] if choice.lines else rows
    heading, rows = columns.stacked(heading, rows)
    named = [column - 1 for column in choice.name_columns] or columns.headed_names(heading, rows)
    numbers = choice.number_column - 1 if choice.number_column else None
    numbers = columns.number_column(heading, rows) if choice.number_column is None else numbers
    rows = rows if choice.lines else lines.pupils(rows, heading, numbers, named)
    named, names = named or columns.only_names(rows), dict[int, str]()
    for row in rows:
        if name := " ".join(filter(None, map(row.cell, named))):
            pupil = len(names) + 1 if numbers is None else number(row.cell(numbers)) or 0
            if numbers is not None and (pupil in names or not 1 <= pupil <= MOST_PUPILS):
                raise RegisterError("bad_number", row.line, row.cell(numbers))
            if len(name) > LONGEST_NAME or number(name) is not None:
                raise RegisterError("line", row.line, name[:60])
            names[pupil] = re.sub(r"^\d\d?[.)] ", "", name)
    if not 0 < len(names) <= MOST_PUPILS:
        raise RegisterError("too_many", len(names)) if names else RegisterError("empty")
    left_out = [row for row in everything if all(row.line != taken.line for taken in rows)]
    return Register(dict(sorted(names.items())), numbers is not None, left_out)
