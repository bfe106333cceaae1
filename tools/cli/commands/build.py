"""Writes exactly what belongs on a handheld's drive into a folder, or into one file to flash."""

import argparse
import os
from pathlib import Path

from classroom.files import files, kinds
from classroom.files.errors import UserError, warn
from simulator.hosting import handhelds

from ...deploy.drive import folder, form
from ...deploy.drive.bootloader import HOW
from ...deploy.flash import joined
from ...deploy.flash.firmware import Firmware
from ...deploy.planner import space
from ...deploy.planner.order import Order
from ...deploy.settings_file import SettingsFile
from .. import flags, topic

EXAMPLE = "mathmaze build --board pybadge --out build/pybadge"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    handhelds.add_flag(parser, None, required=True)
    parser.add_argument(
        "--out",
        required=True,
        metavar="DIR",
        help="made if it is missing; with --firmware, the .uf2 file to write",
    )
    parser.add_argument(
        "--firmware",
        type=Firmware,
        metavar="FILE",
        help="join this CircuitPython .uf2 with the game, for an RP2040 board; flashing the "
        f"result {joined.EFFECT}",
    )
    parser.add_argument(
        "--settings",
        type=SettingsFile,
        metavar="FILE",
        help="with --firmware: put this file's MATHMAZE_ keys into the drive's settings.toml",
    )
    flags.add_class(parser)
    topic.add_puzzles(parser)
    form.add_flags(parser)


def run(given: argparse.Namespace) -> int:
    classes, puzzles = flags.classes(given) or None, topic.puzzles(given) or None
    order = Order(form.asked(given).drive, given.board, given.settings, False, classes, puzzles)
    if given.firmware:
        _one_file(given, order)
    elif given.settings or (given.out.lower().endswith(".uf2") and not os.path.isdir(given.out)):
        what = "--settings" if given.settings else "a .uf2 file"
        raise UserError(f"{what} needs --firmware, with your board's .uf2 from circuitpython.org")
    else:
        _folder(given, order)
    return 0


def _one_file(given: argparse.Namespace, order: Order) -> None:
    out = kinds.output(".uf2")(given.out)
    if out.exists() and out.samefile(given.firmware.name):
        raise UserError(f"{out} is the firmware itself; choose another name for --out")
    game = joined.join(given.firmware, order)
    files.save(out, game.data)
    for warning in game.warnings:
        warn(warning)
    print(f"{out}: {game.title}: {len(game.data):,} bytes")
    print(f"To flash a board, {HOW}, and drag this file onto its RPI-RP2 drive.")
    print(f"That {joined.EFFECT}.")


def _folder(given: argparse.Namespace, order: Order) -> None:
    if not given.out:
        raise UserError("--out is empty; name a folder")
    out = Path(given.out)
    built = folder.fill(out, given.board, order)
    for warning in built.warnings:
        warn(f"{out}: {warning}")
    print(f"{out}: {given.board.name}: {built.summary}")
    _print_size(built.sizes, given.board)


def _print_size(sizes: dict[str, int], handheld: handhelds.Handheld) -> None:
    cluster = space.cluster_size(handheld.drive_kb)
    taken, room = space.clusters(sizes, cluster), space.capacity(handheld.drive_kb)
    print(
        f"{len(sizes)} files, {sum(sizes.values()):,} bytes: {taken:,} of {room:,} clusters "
        f"of {cluster:,} bytes, {taken / room:.0%} of the {handheld.drive_kb:,} KB drive"
    )
    if taken > room:
        warn(f"this does not fit on the drive of {handheld.name}")
