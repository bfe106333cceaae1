"""The files that `report` writes. Each kind's libraries are loaded only if it is asked for."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from classroom.classes.school_class import SchoolClass
from classroom.files import files
from classroom.files.errors import UserError
from classroom.report import tables
from classroom.report.findings import Findings

from . import outputs

_FLAGS = {
    "out": outputs.is_report,
    "csv": outputs.is_report,
    "parents": outputs.is_printout,
    "certificates": outputs.is_printout,
}
# A file under one of these names would not open as what it is.
_MISLEADING = {"out": (".csv", ".xls", ".ods", ".pdf", ".docx"), "csv": (".xlsx", ".ods", ".pdf")}


def check(given: argparse.Namespace, in_use: list[Path | str | None]) -> None:
    for flag, is_ours in _FLAGS.items():
        if out := getattr(given, flag):
            outputs.check(f"--{flag}", out, is_ours, in_use)
            if out.suffix.lower() in _MISLEADING.get(flag, ()):
                ways = "--out F.html, --out F.xlsx or --csv F.csv"
                raise UserError(f"--{flag} cannot write {out.suffix}; use {ways}")
            in_use = [*in_use, out]


def write(given: argparse.Namespace, klass: SchoolClass, found: Findings) -> Iterator[str]:
    """Yields a line about each."""
    if given.out and given.out.suffix.lower() == ".xlsx":
        from classroom.report.spreadsheet import spreadsheet

        files.save(given.out, spreadsheet(klass, given.language))
        yield f"Wrote {given.out}."
    elif given.out:
        from classroom.report.page.html import page

        files.save(given.out, page(klass, given.language))
        yield f"Wrote {given.out}. Open it in a browser."
    if given.csv:
        files.save(given.csv, tables.as_csv(found))
        yield f"Wrote {given.csv}."
    if given.parents or given.certificates:
        from classroom.paper.named.certificates import certificates
        from classroom.paper.named.parents import parents_pages
        from classroom.paper.printout import Setup

        from . import printing

        for out, make in ((given.parents, parents_pages), (given.certificates, certificates)):
            if out:
                printing.save(out, printed := make(klass, Setup(given.language, given.paper)))
                yield f"Wrote {out}: {printing.page_range(1, printed.pages)}. Print on one side."
