"""Adds the pupils' records to the class file, and says whom to help with what.

A SOURCE is a handheld's serial port, a simulator's --state folder, or a records file that the
web page saved. With none, the report is of the class file as it stands.
"""

import argparse
import os
import sys
from datetime import date
from functools import partial
from pathlib import Path

from classroom.classes import class_file
from classroom.classes.school_class import SchoolClass
from classroom.files import files
from classroom.files.errors import UserError
from classroom.records.sources import console
from classroom.records.sources.gather import gather
from classroom.records.update import update
from classroom.report import summary, tables, wording
from classroom.report.findings import Findings

from .. import flags, register

EXAMPLE = "mathmaze report --all --names register.xlsx --out report.html"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="*", metavar="SOURCE", help="such as COM5, /dev/ttyACM0 or a folder")
    add("--untitled", action="store_true", help="records with no class are this class's")
    add("--all", action="store_true", help="ask every handheld that is plugged in")
    add(
        "--class", dest="class_file", type=Path, metavar="FILE", help="default: in your data folder"
    )
    register.add_flags(parser)
    add("--out", type=files.writable, metavar="F.html", help="write the report as a page")
    add("--csv", type=files.writable, metavar="F", help="write a table for a spreadsheet")
    flags.add_json(parser)
    flags.add_language(parser, wording.languages())
    add("--date", type=_date, metavar="YYYY-MM-DD", help="the lesson's date, if it was not today")
    seconds = flags.whole_number(1, 600)
    add("--wait", type=seconds, default=5, metavar="SECONDS", help="for a silent port (default 5)")


def run(given: argparse.Namespace) -> int:
    path = given.class_file or class_file.default_path()
    _refuse_to_overwrite(given, path)
    listed = register.read(given)
    names = listed.names if listed else None
    sources = given.sources + (console.plugged_in() if given.all else [])
    if given.all and not sources:
        raise UserError("found no handheld; plug one in with a data cable, and switch it on")
    if not (sources or names or path.exists()):
        raise UserError(f"there is no class file at {path} yet; give a SOURCE, or --all")
    results = gather(sources, given.wait)
    history, failed = update(
        path,
        results,
        (listed.names, listed.numbered) if listed else None,
        given.date or date.today(),
        given.untitled,
    )
    if path.exists():
        _write(given, history)
    if failed:
        raise UserError(f"could not read {len(failed)} of {len(results)}: {', '.join(failed)}")
    return 0


def _write(given: argparse.Namespace, history: SchoolClass) -> None:
    found, say = Findings(history), wording.Wording(given.language)
    tell = partial(print, file=sys.stderr if given.json else sys.stdout)
    print(*[tables.as_json(found)] if given.json else summary.lines(found, say), sep="\n")
    if given.out:
        from classroom.report.page.html import page

        files.save(given.out, page(found, say))
        tell(f"\nWrote {given.out}. Open it in a browser.")
    if given.csv:
        files.save(given.csv, tables.as_csv(found))
        tell(f"Wrote {given.csv}.")


def _refuse_to_overwrite(given: argparse.Namespace, path: Path) -> None:
    taken = [path, given.names, *given.sources, *(Path(name, "nvm.bin") for name in given.sources)]
    for flag, out in (("--out", given.out), ("--csv", given.csv)):
        if out and any(other and _same(out, other) for other in taken):
            raise UserError(f"{flag} {out} would overwrite a file that is in use; choose another")
        taken.append(out)


def _same(one: Path, other: Path | str) -> bool:
    if os.path.exists(one) and os.path.exists(other):
        return os.path.samefile(one, other)
    return os.path.realpath(one) == os.path.realpath(other)


def _date(text: str) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-09-15") from None
    if day > date.today():
        raise argparse.ArgumentTypeError(f"{text} has not come yet")
    return day
