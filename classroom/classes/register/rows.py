"""A register's lines, cut into clean cells."""

import csv
import io
import re
import unicodedata
from typing import NamedTuple

_SEPARATORS = "\t;|,"
# "7. Anna", "7) Anna", "7 - Anna", "#7 Anna" and "7 Anna", but not "2b" or "12.03.2018".
_NUMBERED = re.compile(
    r"(?:#|№|no\.?|nr\.?)? ?([0-9]{1,3})"
    r"(?: ?[,;|](?! ?[0-9])|[.):](?![0-9])| ?[=:–—-] |[–—-](?=[^\W\d])| )(.*)",
    re.IGNORECASE,
)
_NUMBER_LAST = re.compile(r"(\D+) [=–—-] ([0-9]{1,2})")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
_RULE = re.compile(r"[-=_*+:| ]{3,}|```\w*|sep=.?")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def from_text(text: str) -> list[Row]:
    """Raises ValueError."""
    text = re.sub("\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", _COLOUR_CODE.sub("", text))
    lines = text.replace("\0", "").split("\n")
    filled = [line.strip(" ") for line in lines if clean(line) and not _RULE.fullmatch(line)]
    separator = _separator(filled)
    if not separator:
        return from_cells([[_unquoted(line)] for line in lines])
    try:
        reader = csv.reader(
            io.StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=True
        )
        rows = [Row(reader.line_num, cells) for cells in reader]
    except csv.Error as error:
        raise ValueError(str(error)) from None
    for row in rows:
        if any(cell.count("\n") > 1 or separator in cell and "\n" in cell for cell in row.cells):
            # A quotation mark that is never closed would swallow the pupils below it.
            return from_cells([line.split(separator) for line in lines])
    return _tidy(rows)


def from_cells(lines: list[list[str]]) -> list[Row]:
    return _tidy([Row(number, cells) for number, cells in enumerate(lines, 1)])


def clean(cell: str) -> str:
    """One line of visible text."""
    shown = "".join(sign for sign in cell if sign.isspace() or not _hidden(sign))
    return " ".join(unicodedata.normalize("NFC", shown).split()).strip(" " + _JOINERS)


def _hidden(sign: str) -> bool:
    return unicodedata.category(sign) in ("Cc", "Cf", "Cs") and sign not in _JOINERS


def number(cell: str) -> int | None:
    found = re.fullmatch(r"(?:#|№ ?)?(\d{1,12})(?:[.,]0*|\))?|(\d(?:\.\d+)?E\+0[01])", cell)
    return round(float(found[1] or found[2])) if found else None


def _separator(lines: list[str]) -> str | None:
    if len(lines) == 1 and max(map(lines[0].count, _SEPARATORS)) > 1:
        return max(_SEPARATORS, key=lines[0].count)
    bare = [re.sub('"[^"]*"', "", line) for line in lines]
    found = {sign: sum(sign in line for line in bare) for sign in _SEPARATORS}
    beside_number = {
        sign: sum(number(cell.strip()) is not None for line in bare for cell in line.split(sign))
        for sign in _SEPARATORS
    }
    # The comma of "Smith, Anna" is part of a name.
    if not beside_number[","] and not any(re.search(r",(?! )", line) for line in bare):
        found[","] = 0
    usable = [sign for sign in _SEPARATORS if found[sign] * 2 > len(lines) or beside_number[sign]]
    usable = [sign for sign in usable if found[sign]]
    return max(usable, key=lambda sign: beside_number[sign], default=None)


def _unquoted(line: str) -> str:
    found = re.fullmatch(r'\s*"((?:[^"]|"")*)"\s*', line)
    return found[1].replace('""', '"') if found else line


def _tidy(rows: list[Row]) -> list[Row]:
    rows = [Row(row.line, [clean(cell) for cell in row.cells]) for row in rows]
    rows = [row for row in rows if row.text and not _RULE.fullmatch(row.text)]
    return [_number_apart(row) for row in rows]


def _number_apart(row: Row) -> Row:
    """A number that was typed in one cell with its name gets a cell of its own."""
    first = next(column for column, cell in enumerate(row.cells) if cell)
    cell = re.sub("^[-*•] ", "", row.cells[first])
    found = None if number(cell) is not None else _NUMBERED.fullmatch(cell)
    found = found or _NUMBER_LAST.fullmatch(cell)
    apart = [found[1], found[2].strip()] if found else [cell]
    return Row(row.line, row.cells[:first] + apart + row.cells[first + 1 :])
