"""Adds the pupils' records to the class file, and says whom to help with what.

A SOURCE is a handheld's serial port, a simulator's --state folder, a file of records, or a folder
of such files. With none, the report is of the class file as it stands.
"""

import argparse
import sys
from datetime import date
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

from .. import flags, register, report_files

EXAMPLE = "mathmaze report --all --class 2b.json --out report.html"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="*", metavar="SOURCE", help="such as COM5, /dev/ttyACM0 or a folder")
    add("--all", action="store_true", help="ask every handheld that is plugged in")
    add(
        "--class", dest="class_file", type=Path, metavar="FILE", help="default: in your data folder"
    )
    add("--untitled", action="store_true", help="records that name no class are this class's")
    add("--sample", action="store_true", help="report on a simulated class, to see what it gives")
    register.add_flags(parser)
    add("--out", type=files.writable, metavar="F", help="write a page, or F.xlsx a spreadsheet")
    add("--csv", type=files.writable, metavar="F", help="write the table for other programs")
    add("--parents", type=files.writable, metavar="F.pdf", help="write a page for each child")
    add("--certificates", type=files.writable, metavar="F.pdf", help="one for each world finished")
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default a4")
    flags.add_json(parser)
    flags.add_language(parser, wording.languages())
    add("--date", type=_date, metavar="YYYY-MM-DD", help="the lesson's date, if it was not today")
    seconds = flags.whole_number(1, 600)
    add("--wait", type=seconds, default=5, metavar="SECONDS", help="for a silent port (default 5)")


def run(given: argparse.Namespace) -> int:
    path = given.class_file or class_file.default_path()
    report_files.check(given, [path, class_file.default_path(), given.names, *given.sources])
    if given.sample:
        if given.sources or given.all or given.names or given.class_file:
            raise UserError("--sample is of a simulated class, and reads no source, list or class")
        from classroom.report.sample import sample_class

        _tell(given, sample_class(given.language))
        return 0
    listed = register.read(given)
    sources = given.sources + (console.plugged_in() if given.all else [])
    if given.all and not sources:
        raise UserError("found no handheld; plug one in with a data cable, and switch it on")
    if not (sources or listed or path.exists()):
        raise UserError(f"there is no class file at {path} yet; give a SOURCE, or --all")
    results = gather(sources, given.wait)
    names = (listed.names, listed.numbered) if listed else None
    klass, failed = update(path, results, names, given.date or date.today(), given.untitled)
    if path.exists():
        _tell(given, klass)
    if failed:
        raise UserError(f"could not read {len(failed)} of {len(results)}: {', '.join(failed)}")
    return 0


def _tell(given: argparse.Namespace, klass: SchoolClass) -> None:
    found, say = Findings(klass), wording.Wording(given.language)
    print(*[tables.as_json(found)] if given.json else summary.lines(found, say), sep="\n")
    for line in report_files.write(given, klass, found):
        print(line, file=sys.stderr if given.json else sys.stdout)


def _date(text: str) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-09-15") from None
    if day > date.today():
        raise argparse.ArgumentTypeError(f"{text} has not come yet")
    return day
