"""Puts the game on plugged-in handhelds. Somebody else's files in its way are kept as a backup."""

import argparse
from pathlib import Path

from classroom.files.errors import UserError, warn
from simulator.hosting import handhelds

from ...deploy.drive import batch, form, jobs, search
from ...deploy.flash import joined
from ...deploy.flash.firmware import Firmware
from ...deploy.planner.order import Order
from ...deploy.planner.teacher_keys import FLAG
from ...deploy.settings_file import SettingsFile
from .. import flags, topic

EXAMPLE = "mathmaze deploy --all --settings settings.toml --class 2b.json"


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
    parser.add_argument(
        FLAG,
        action="store_true",
        help="with --settings: remove the MATHMAZE_ keys that only the drive has",
    )
    parser.add_argument(
        "--firmware",
        type=Firmware,
        metavar="FILE",
        help="flash this CircuitPython .uf2 and the game onto RP2040 boards that are waiting in "
        f"their bootloader; it {joined.EFFECT}",
    )
    either = parser.add_mutually_exclusive_group()
    flags.add_class(either)
    either.add_argument(
        "--no-class",
        action="store_true",
        help="take the classes off; with neither flag, each drive keeps those that it has",
    )
    topic.add_puzzles(parser)
    parser.add_argument("--no-puzzles", action="store_true", help="take your own puzzles off")
    form.add_flags(parser)


def run(given: argparse.Namespace) -> int:
    if given.replace_settings and not given.settings:
        raise UserError(f"{FLAG} needs --settings, with the file whose keys are to stay")
    if given.settings:
        given.settings.values()  # so that a mistake is told once, and not for each drive
    classes = flags.classes(given) if given.classes or given.no_class else None
    puzzles = topic.puzzles(given) or (b"" if given.no_puzzles else None)
    if puzzles and given.no_puzzles:
        raise UserError("--no-puzzles is not allowed with --puzzles; give one of them")
    game = form.asked(given).drive
    order = Order(game, given.board, given.settings, given.replace_settings, classes, puzzles)
    drives = search.chosen(given.drives, given.all, flashing=bool(given.firmware))
    _tell(drives, batch.run(_job(given, order, drives), drives))
    return 0


def _job(given: argparse.Namespace, order: Order, drives: list[Path]) -> batch.Job:
    if not given.firmware:
        return jobs.copying(order, drives)
    game = joined.join(given.firmware, order)
    for warning in game.warnings:
        warn(warning)
    return jobs.flashing(game)


def _tell(drives: list[Path], results: list[batch.Result]) -> None:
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
