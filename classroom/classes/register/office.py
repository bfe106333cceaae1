"""The sheets of a workbook, or a document's lines. No reader here fills in a sheet's empty area."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from xml.etree import ElementTree

import mammoth
import openpyxl
import xlrd

from .choice import RegisterError
from .rows import MOST_COLUMNS

_MOST_UNPACKED, _MOST_SHEETS, _MOST_LINES = 4_000_000, 50, 1000
_SPACES = {"s": " ", "tab": "\t", "br": "\n", "line-break": "\n"}

Sheet = Iterator[Sequence[object]]


def sheets_of(data: bytes) -> dict[str, list[Sequence[object]]]:
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = islice(_sheets(data), _MOST_SHEETS)
            return {name: list(islice(sheet, _MOST_LINES)) for name, sheet in sheets}
    except Exception as error:  # each library fails on a damaged file in ways of its own
        raise error if isinstance(error, RegisterError) else RegisterError("unreadable") from None


def _sheets(data: bytes) -> Iterator[tuple[str, Sheet]]:
    if not data.startswith(b"PK"):
        for old in xlrd.open_workbook(None, io.StringIO(), file_contents=data, ragged_rows=True):
            yield old.name, map(old.row_values, range(0 if old.visibility else old.nrows))
        return
    archive = zipfile.ZipFile(file := io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
        raise RegisterError("too_big")
    if "content.xml" in archive.namelist():
        body = _parsed(archive.read("content.xml"))
        for table in body.findall(".//spreadsheet/table") or [body]:
            yield table.get("name", ""), _lines(table)
    elif "word/document.xml" in archive.namelist():
        page = mammoth.convert_to_html(file, ignore_empty_paragraphs=False).value
        if ' rowspan="' in page:  # a remark would move under the names
            raise RegisterError("merged")
        yield "", _lines(_parsed(f"<body>{page}</body>"))
    else:
        for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
            if sheet.sheet_state == "visible":
                yield sheet.title, sheet.iter_rows(1, _MOST_LINES, 1, MOST_COLUMNS, True)


def _parsed(text: str | bytes) -> ElementTree.Element:
    """Without their name spaces, HTML and OpenDocument are much alike."""
    for element in (root := ElementTree.fromstring(text)).iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
        element.text = _SPACES.get(element.tag, element.text)
    return root


def _lines(element: ElementTree.Element) -> Sheet:
    if element.tag in ("tr", "table-row"):
        cells: list[str] = []
        for cell in element[:MOST_COLUMNS]:
            text = " ".join("".join(p.itertext()) for p in cell if p.tag != "annotation")
            cells += [text] * min(int(cell.get("number-columns-repeated", 1)), MOST_COLUMNS)
            cells += [""] * min(int(cell.get("colspan", 1)) - 1, MOST_COLUMNS)
        yield from [cells] * min(int(element.get("number-rows-repeated", 1)), _MOST_LINES)
    elif re.fullmatch("p|li|h[1-6]?", element.tag):
        yield from (line.split("\t") for line in "".join(element.itertext()).split("\n"))
    else:
        yield from (line for child in element for line in _lines(child))
