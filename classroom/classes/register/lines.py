"""Finds which of a register's lines are pupils. A line that could be either is refused."""

from .choice import RegisterError
from .columns import may_be_name
from .headings import is_title, kinds, may_be_title
from .rows import Row, number


def pupils(rows: list[Row], heading: Row, numbers: int | None, names: list[int]) -> list[Row]:
    rows = [row._replace(text=_name(row, names)) for row in rows]
    if numbers is None:
        rows = _without_titles([row for row in rows if row.text])
        rows = _without_titles(rows[::-1])[::-1]
        unclear = [row for row in rows if is_title(row.text) or ": " in row.text]
        unclear += [way[0] for way in (rows, rows[::-1]) if way[1:] and _stands_out(heading, *way)]
    else:
        # Whatever stands above pupil 1 is a title. Elsewhere, a name needs its number.
        others = [row for row in rows if number(row.cell(numbers)) is None]
        rows = [row for row in rows if row not in others]
        top = rows[0].line if any(number(row.cell(numbers)) == 1 for row in rows) else 0
        unclear = [row for row in others if row.line > top and row.text]
        unclear = [row for row in unclear if not may_be_title(row.text)]
    if unclear:
        why = "line" if numbers is None else "no_number"
        raise RegisterError(why, unclear[0].line, unclear[0].text[:60])
    return rows


def _name(row: Row, names: list[int]) -> str:
    """Until the names' columns are known, any cell with words may be one."""
    guess = " ".join(filter(may_be_name, row.cells)) or row.text
    return " ".join(map(row.cell, names)).strip() if names else guess


def _without_titles(rows: list[Row]) -> list[Row]:
    """A doubtful line is a title if a sure one follows it, or a gap."""
    start = 0
    for count, row in enumerate(rows, 1):
        sure = is_title(row.text)
        if not sure and not may_be_title(row.text):
            break
        start = count if sure or rows[count:] and abs(rows[count].line - row.line) > 1 else start
    return rows[start:]


def _stands_out(heading: Row, edge: Row, *others: Row) -> bool:
    """Whether the first or last row is unlike the others, in a way that a title would be."""
    if may_be_title(edge.text) or len(others) < 3:
        return may_be_title(edge.text) and not all(may_be_title(row.text) for row in others)
    for column, cell in enumerate(edge.cells):
        odd = not cell and "number" in kinds(heading.cell(column))
        odd = odd or not heading.line and cell[:1].isalpha()
        if odd and all(row.cell(column)[:1].isdigit() for row in others):
            return True
    lone_word = edge.text.isalpha() and all(" " in r.text and r.line > edge.line for r in others)
    set_apart = abs(edge.line - others[0].line) > 1 == abs(others[0].line - others[1].line)
    return not heading.line and (lone_word or set_apart)
