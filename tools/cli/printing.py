"""What the commands that write a PDF share."""

import argparse
from pathlib import Path

from classroom.files import files
from classroom.files.errors import warn
from classroom.paper import title
from classroom.paper.drawing.pen import PAPERS
from classroom.paper.printout import Printout, Setup

from . import flags


def add_flags(parser: argparse.ArgumentParser, two_sided: str, of_class: str, heads: str) -> None:
    add = parser.add_argument
    add("--class", dest="class_file", type=Path, metavar="FILE", help=of_class)
    flags.add_language(parser)
    add("--title", type=title.printable, default="", metavar="TEXT", help=heads)
    add("--paper", type=str.lower, choices=PAPERS, default="a4", help="default a4")
    add("--two-sided", action="store_true", help=two_sided)
    flags.add_out(parser, "F.pdf")


def setup_of(given: argparse.Namespace) -> Setup:
    return Setup(given.language, given.paper, given.two_sided, given.title)


def save(path: Path, printout: Printout) -> None:
    files.save(path, printout.pdf)
    for name in printout.unprintable:
        warn(f"the font cannot print {name}, so their number stands for the name")


def page_range(first: int, last: int) -> str:
    return f"page {first}" if first == last else f"pages {first}-{last}"
