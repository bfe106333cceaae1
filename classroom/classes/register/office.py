"""The rows of a spreadsheet, or the lines and tables of a word processor's file."""

import io
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

_MOST_UNPACKED = 20_000_000
_MOST_ROWS = 2000


def sheets(data: bytes) -> dict[str, list[list[str]]]:
    """The cells of each sheet's lines, by the sheet's name. Raises ValueError."""
    try:
        lines = _document(data)
        return {"": lines} if lines else _spreadsheet(data)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        # Three libraries parse here, and a panic in the compiled one is not even an Exception.
        raise ValueError(str(error)) from None


def _spreadsheet(data: bytes) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    shown = [one.name for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible]
    rows = {name: book.get_sheet_by_name(name).to_python(False, _MOST_ROWS) for name in shown}
    return {name: [[str(cell) for cell in row] for row in rows[name]] for name in shown}


def _document(data: bytes) -> list[list[str]]:
    if not data.startswith(b"PK"):
        return []
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
            raise ValueError("it unpacks to far more than a register")
        parts = archive.namelist()
        if "word/document.xml" in parts:
            return list(_lines(ElementTree.fromstring(archive.read("word/document.xml"))))
        if "mimetype" in parts and archive.read("mimetype").endswith(b".text"):
            return list(_lines(ElementTree.fromstring(archive.read("content.xml"))))
    return []


def _lines(element: ElementTree.Element) -> Iterator[list[str]]:
    """Word and OpenDocument differ only in what they call things."""
    if _tag(element) in ("tr", "table-row"):
        cells = [cell for cell in element if _tag(cell) in ("tc", "table-cell")]
        yield [" ".join(map(_text, cell)) for cell in cells]
    elif _tag(element) in ("p", "h"):
        yield from (line.split("\t") for line in _text(element).split("\n"))
    else:
        for child in element:
            yield from _lines(child)


def _text(element: ElementTree.Element) -> str:
    if _tag(element) in ("pPr", "del", "annotation"):
        return ""
    own = {"tab": "\t", "s": " ", "br": "\n", "line-break": "\n"}.get(_tag(element), "")
    inside = "".join(_text(child) + (child.tail or "") for child in element)
    return own + (element.text or "") + inside


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]
