"""Writes the teacher's desk: classes, lessons, handhelds, homework and reports in one offline page.

The first run gets the page's runtime, Pyodide, with npm. Later runs need no network.
"""

import argparse

from classroom.files import files

from ...deploy.desk.assembly import desk
from ...deploy.page.assembly import page
from .. import flags

EXAMPLE = "mathmaze desk --out desk.html"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_out(parser, "F.html")


def run(given: argparse.Namespace) -> int:
    made = desk(page())
    files.save(given.out, made)
    print(f"{given.out}: {len(made) / 1e6:.1f} MB; open it in a browser")
    return 0
