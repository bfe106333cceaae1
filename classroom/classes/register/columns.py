"""Finds which rows of a register are pupils, and which columns hold their numbers and names."""

import re

from .headings import heads_names, heads_numbers, is_title
from .rows import Row, number

# Dates, addresses, "2b", initials, and remarks, which have no capital.
_NOT_A_NAME = re.compile(
    r"[-+0-9.,:/ ()%]+|\S+@\S+\.\S+|[0-9]{1,2} ?\w|\w\.?|True|False|[a-zа-яà-ÿ ]+"
)
_MOST_TITLE_ROWS = 10


def split_heading(rows: list[Row]) -> tuple[Row | None, list[Row]]:
    """The row that heads the columns, if one does, and the rows below it."""
    if sum(any(map(heads_names, row.cells)) for row in rows) == len(rows) > 1:
        return None, rows  # "Pupil A", "Pupil B"
    for place in reversed(range(min(len(rows), _MOST_TITLE_ROWS))):
        row, below = rows[place], rows[place + 1 :]
        headed = [column for column, cell in enumerate(row.cells) if heads_names(cell)]
        if headed and not any(number(cell) is not None for cell in row.cells):
            under = [other.cell(headed[0]) for other in below]
            # "Pupils" above a numbered list is a title, not the heading of the numbers.
            if not under or any(cell and number(cell) is None for cell in under) or headed[1:]:
                return row, below
    return None, rows


def number_column(heading: Row | None, rows: list[Row], most: int) -> int | None:
    """Ages, marks and school ids are numbers too, but not those of the register."""
    found = []
    for column in range(max(len(row.cells) for row in rows)):
        numbers = [n for row in rows if (n := number(row.cell(column))) is not None]
        label = heading.cell(column) if heading else ""
        others = [row for row in rows if number(row.cell(column)) is None]
        untitled = sum(not is_title(row.text) for row in others)
        if not numbers or len(numbers) < untitled or min(numbers) > most:
            continue
        first = not any(cell for row in rows if row not in others for cell in row.cells[:column])
        distinct = len(set(numbers)) == len(numbers)
        counts_up = distinct and numbers == sorted(numbers) and numbers[0] == 1
        if heads_numbers(label) or counts_up or (first and (distinct or not label)):
            found.append((not heads_numbers(label), not distinct, column))
        elif distinct and not label:
            found.append((True, True, column))
    return min(found)[2] if found else None


def name_columns(heading: Row | None, rows: list[Row], numbers: int | None) -> list[int]:
    columns = [c for c in range(max(len(row.cells) for row in rows)) if c != numbers]
    if heading and (headed := [c for c in columns if heads_names(heading.cell(c))]):
        return headed
    filled = {c: [row.cell(c) for row in rows if row.cell(c)] for c in columns}
    filled = {c: cells for c, cells in filled.items() if cells}
    wordy = [c for c, cells in filled.items() if _mostly_names(cells)]
    wordy = wordy or [c for c, cells in filled.items() if any(map(str.isalpha, "".join(cells)))]
    # Given and family names stand side by side, and vary; a class's name does not.
    names = wordy[:1]
    for column in wordy[1:3]:
        if column == names[-1] + 1 and len(set(filled[column])) * 2 > len(rows):
            names.append(column)
    return names


def without_titles(rows: list[Row]) -> list[Row]:
    """In a list with no numbers, a title shows by its words, or by the gap below it."""
    gaps = [place for place in range(1, len(rows)) if rows[place].line > rows[place - 1].line + 1]
    titled = [is_title(row.text) for row in rows]
    if all(titled):
        return rows
    if gaps and gaps[0] < _MOST_TITLE_ROWS:
        top = gaps[0]
        if any(titled[:top]) or (gaps == [1] and len(rows) > 3):
            titled[:top] = [True] * top
    return rows[titled.index(False) :] if False in titled else rows


def _mostly_names(cells: list[str]) -> bool:
    return sum(not _NOT_A_NAME.fullmatch(cell) for cell in cells) * 2 >= len(cells)
