"""Lets a report or a printout replace only an earlier one of ours."""

import contextlib
import io
import os
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

from classroom.files import files
from classroom.files.errors import UserError

_MOST_BYTES = 100_000_000
# Release 2's files have these too.
_PAGE_SIGNS = (b"default-src 'none'; style-src 'unsafe-inline'; img-src data:", b'id="help"')
_PDF_SIGNS = (b"ReportLab", b"SourceSansPro", b"/CreationDate (D:20000101")


def is_printout(data: bytes) -> bool:
    return data.startswith(b"%PDF") and all(sign in data for sign in _PDF_SIGNS)


def is_report(data: bytes) -> bool:
    from classroom.report.tables import CSV_START

    if data.startswith(b"PK"):
        return _is_our_workbook(data)
    page = data.startswith(b"<!DOCTYPE html>") and all(sign in data for sign in _PAGE_SIGNS)
    return page or data.startswith(CSV_START)


def check(
    flag: str, out: Path, is_ours: Callable[[bytes], bool], in_use: Iterable[Path | str | None] = ()
) -> None:
    if any(other and _same(out, other) for other in in_use):
        raise UserError(f"{flag} {out} would overwrite a file that is in use; choose another")
    size = out.stat().st_size if out.exists() else 0
    if size > _MOST_BYTES or size and not is_ours(files.read(out, flag, _MOST_BYTES)):
        raise UserError(
            f"{flag} {out} would overwrite a file that this command did not make; "
            "choose another name, or delete that file first"
        )


def _is_our_workbook(data: bytes) -> bool:
    """Once a spreadsheet program has saved it, it may hold a teacher's own work."""
    from classroom.report.spreadsheet import AUTHOR

    with contextlib.suppress(Exception), zipfile.ZipFile(io.BytesIO(data)) as book:
        about = book.open("docProps/core.xml").read(10_000).decode()
        return (
            f">{AUTHOR}</cp:lastModifiedBy>" in about
            and ">2000-01-01T00:00:00Z</dcterms:mod" in about
        )
    return False


def _same(one: Path, other: Path | str) -> bool:
    if os.path.exists(one) and os.path.exists(other):
        return os.path.samefile(one, other)
    return os.path.realpath(one) == os.path.realpath(other)
