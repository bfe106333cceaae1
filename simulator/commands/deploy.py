"""Puts the game on plugged-in handhelds. Somebody else's files in its way are kept as a backup."""

import argparse
from pathlib import Path

from .. import handhelds
from ..drive import form, search
from ..drive.deployment import Deployment
from ..errors import UserError, warn
from ..settings_file import SettingsFile

EXAMPLE = "mathmaze deploy --all --settings class.toml"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drives", nargs="*", metavar="DRIVE", help="a CIRCUITPY drive (default: the only one)"
    )
    parser.add_argument(
        "--all",
        action="store_true",
        help=f"every drive that is plugged in, or is in the folders that {search.VARIABLE} lists",
    )
    handhelds.add_flag(parser, None)
    parser.add_argument(
        "--settings",
        type=SettingsFile,
        metavar="FILE",
        help="put this file's MATHMAZE_ keys into each drive's settings.toml",
    )
    form.add_flags(parser)


def run(given: argparse.Namespace) -> int:
    most_players = max(handheld.players for handheld in handhelds.every())
    if given.settings and not given.settings.values(most_players):
        warn(f"{given.settings.name} has no MATHMAZE_ key, so no setting changes")
    drives = _drives(given.drives, given.all)
    results = Deployment(given.board, given.settings, form.asked(given)).run(drives)
    if len(drives) == 1 and not results[0].done:
        raise UserError(f"{drives[0]}: {results[0].text}")
    failed = []
    for drive, result in zip(drives, results, strict=True):
        for warning in result.warnings:
            warn(f"{drive}: {warning}")
        print(f"{drive}: {'' if result.done else 'FAILED: '}{result.text}", flush=True)
        failed += [] if result.done else [str(drive)]
    if failed:
        raise UserError(
            f"{len(failed)} of {len(drives)} drives failed: {', '.join(failed)}; "
            "mend what their lines say, and run the command again"
        )
    return 0


def _drives(names: list[str], every: bool) -> list[Path]:
    found = search.plugged_in() if every or not names else []
    if len(found) > 1 and not every:
        raise UserError(
            f"found {len(found)} drives: {', '.join(map(str, found))}; name one, or give --all"
        )
    if not names and not found:
        raise UserError(
            "found no CIRCUITPY drive; plug a handheld in with a data cable and switch it on, "
            "or name its drive"
        )
    return search.distinct([*map(search.typed, names), *found])
