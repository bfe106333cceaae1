"""Each pupil's name by number, from the register's rows."""

from typing import NamedTuple

from mathmaze_core.pupils.life import MOST_PUPILS

from . import columns
from .headings import is_footer, is_title
from .rows import Row, from_cells, number

LONGEST_NAME = 200
_MOST_ROWS = 500


class Register(NamedTuple):
    names: dict[int, str]
    doubts: list[str]  # what the teacher should check


def pupils_in(rows: list[Row]) -> Register:
    """Raises ValueError, with what to do about it."""
    if len(rows) == 1 and sum(map(bool, rows[0].cells)) > 2 and _all_words(rows[0]):
        rows = from_cells([[cell] for cell in rows[0].cells])
    if len(rows) > _MOST_ROWS:
        raise ValueError(f"it has {len(rows)} lines; keep one class, of up to {MOST_PUPILS}")
    heading, rows = columns.split_heading(rows)
    found = _names(heading, rows) if rows else None
    if not found or not found.names:
        raise ValueError("it has no names; give a name a line, or a number and a name")
    return found


def _all_words(row: Row) -> bool:
    return not any(number(cell) is not None or is_title(cell) for cell in row.cells)


def _names(heading: Row | None, rows: list[Row]) -> Register:
    column = columns.number_column(heading, rows, MOST_PUPILS)
    if column is None:
        listed = rows if heading else columns.without_titles(rows)
        listed = listed[:-1] if is_footer(listed[-1].text) else listed
        left_out = [row for row in rows if row not in listed]
        pupils = list(enumerate(listed, 1))
    else:
        pupils = [(n, row) for row in rows if (n := number(row.cell(column))) is not None]
        # "2 B class" above pupil 1 only looks like pupil 2.
        if pupils[1:] and pupils[0][0] >= pupils[1][0] and is_title(pupils[0][1].text):
            del pupils[0]
        left_out = [row for row in rows if number(row.cell(column)) is None]
        if not heading:
            # Above pupil 1 stand only titles, which need no word.
            top = pupils[0][1].line if pupils[0][0] == 1 else 0
            left_out = [row for row in left_out if row.line > top]
    named = columns.name_columns(heading, [row for _, row in pupils], column)
    names: dict[int, str] = {}
    for pupil, row in pupils:
        if name := " ".join(filter(None, map(row.cell, named))):
            _check(pupil, name, row.line, names)
            names[pupil] = name
    doubts = [f"line {row.line} is not taken as a pupil: {row.text[:60]}" for row in left_out]
    return Register(dict(sorted(names.items())), doubts)


def _check(pupil: int, name: str, line: int, names: dict[int, str]) -> None:
    if not 1 <= pupil <= MOST_PUPILS:
        raise ValueError(f"line {line} is pupil {pupil}; number them from 1 to {MOST_PUPILS}")
    if pupil in names:
        raise ValueError(f"line {line} gives number {pupil} again; give each pupil their own")
    if number(name) is not None:
        raise ValueError(f"line {line} has a number for a name; number all the pupils, or none")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"line {line} is too long for a name; give a name a line")
