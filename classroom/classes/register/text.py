"""The lines of a typed list or a CSV file."""

import csv
import io
import re
from itertools import islice
from statistics import mode

from ...files.text import readings
from .choice import RegisterError
from .headings import heads_names
from .rows import Lines

_SEPARATORS = "\t;|,"
_NOT_A_LIST = ("%PDF", "{\\rtf", "<?xml", "<!DOCTYPE", "<html")
# What the letters of DOS, old Macs and Central Europe become in Windows' two code pages.
_MISREAD = re.compile("[ŠšŽžŸƒ£³¯¹¤®‡ˆ‰‹ЂЃЉЊЌЋЏђѓљњќћџ]|[а-я][А-Я]{2}|[^\\W\\d][§‚]")
_SURNAME_FIRST = re.compile(r"[\d\W]*[^\W\d][^\s,]*, [^\d,]+")


def lines_of(data: bytes, code_page: str | None) -> Lines:
    texts = readings(data, (code_page,)) if code_page else readings(data)
    if not texts or texts[0].startswith(_NOT_A_LIST):
        raise RegisterError("unreadable")
    if texts[1:]:
        pairs = zip(texts[0].splitlines(), texts[1].splitlines(), strict=False)
        raise RegisterError("code_page", *next((a[:60], b[:60]) for a, b in pairs if a != b))
    lines = texts[0].splitlines()
    guessed = not code_page and b"\0" not in data and texts[0].encode() not in data
    if guessed and (odd := next(filter(_MISREAD.search, lines), None)):
        raise RegisterError("misread", lines.index(odd) + 1, odd[:60])
    file = io.StringIO("\n".join(line.rstrip(" ") for line in lines))
    reader = csv.reader(file, delimiter=_separator(lines), skipinitialspace=True, strict=True)
    try:
        yield from ((reader.line_num, cells) for cells in reader)
    except csv.Error:
        raise RegisterError("quotes", reader.line_num) from None


def _separator(lines: list[str]) -> str:
    """A line at a time, since titles and short rows would put the sniffer off."""
    starts = (line[:200] for line in lines)
    sample = list(islice(filter(re.compile(f"[{_SEPARATORS}]").search, starts), 50))
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    found = mode([sniffer.sniff(line, _SEPARATORS).delimiter for line in sample] or "\t")
    # The comma of "Smith, Anna" is part of a name.
    listed = sum(bool(_SURNAME_FIRST.fullmatch(line)) for line in sample) * 2 > len(sample)
    headed = any(heads_names(cell) for line in sample for cell in line.split(","))
    return "\t" if found == "," and listed and not headed else found
