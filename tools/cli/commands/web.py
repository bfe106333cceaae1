"""Writes the game as one web page, which plays offline on a phone, a tablet or a whiteboard.

The first run gets the page's runtime, MicroPython, with npm. Later runs need no network.
"""

import argparse
from pathlib import Path

from classroom.files import files
from simulator.hosting import handhelds

from ...deploy.page.assembly import page
from ...deploy.page.runtime import MICROPYTHON, runtime, take
from ...deploy.settings_file import SettingsFile
from .. import flags

EXAMPLE = "mathmaze web --out mathmaze.html --settings class.toml"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    flags.add_out(parser, "F.html")
    handhelds.add_flag(parser, "picopad")
    add("--settings", type=SettingsFile, metavar="FILE", help="a settings.toml to build in")
    add("--runtime", type=Path, metavar="FILE", help=f"npm's tarball of {MICROPYTHON}")


def run(given: argparse.Namespace) -> int:
    settings = given.settings.values(given.board.players) if given.settings else {}
    if given.runtime:
        take(given.runtime)
    made = page(given.board, settings, runtime())
    files.save(given.out, made)
    print(f"{given.out}: {len(made) // 1000} KB; open it in a browser")
    return 0
