"""Writes the game as one web page, or as a site, for a phone, a tablet or a whiteboard.

The first run gets the page's parts with npm. Later runs need no network, and nor does the page.
"""

import argparse
from pathlib import Path

from classroom.files import files, kinds
from classroom.files.errors import UserError
from simulator.hosting import handhelds

from ...deploy.page import runtime
from ...deploy.page.assembly import page
from ...deploy.page.site import WORKER, site
from ...deploy.settings_file import SettingsFile
from .. import flags, topic

EXAMPLE = "mathmaze web --out mathmaze.html --settings class.toml"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=kinds.output(".html"), metavar="F.html", help="the one file to write")
    add("--site", type=Path, metavar="DIR", help="a folder to write a site in, with the desk")
    handhelds.add_flag(parser, None)
    add("--settings", type=SettingsFile, metavar="FILE", help="a settings.toml to build in")
    flags.add_class(parser)
    topic.add_puzzles(parser)
    add("--runtime", type=Path, metavar="FILE", help=f"npm's tarball of {runtime.MICROPYTHON}")


def run(given: argparse.Namespace) -> int:
    if not (given.out or given.site):
        raise UserError("give --out F.html for one file, or --site DIR for a site")
    players = given.board.players if given.board else handhelds.MOST_PLAYERS
    settings = given.settings.values(players) if given.settings else {}
    handed = flags.classes(given), topic.puzzles(given)
    if given.site:
        _make_room(given.site)
    if given.runtime:
        runtime.take(given.runtime)
    if given.out:
        files.save(given.out, made := page(given.board, settings, *handed))
        print(f"{given.out}: {len(made) // 1000} KB; open it in a browser")
    if given.site:
        for name, data in site(given.board, settings, *handed).items():
            files.save(given.site / name, data)
        print(f"{given.site}: put its files on a web server that has https")
    return 0


def _make_room(folder: Path) -> None:
    """Another site's front page is never replaced."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        front = folder / "index.html"
        ours = not front.exists() or b"<title>Math Maze</title>" in front.read_bytes()
    except OSError as error:
        raise UserError(f"cannot write a site in {folder}: {error.strerror}") from None
    if not ours:
        raise UserError(f"{front} is another site's; give --site a folder of its own")
    files.writable(str(folder / WORKER))
