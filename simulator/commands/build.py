"""Writes exactly what belongs on a handheld's drive into a folder."""

import argparse
import os
from pathlib import Path

from .. import DEVICE, handhelds
from ..drive import form, manifest, space
from ..drive.contents import files_for
from ..drive.install import hiders, install, summary
from ..drive.plan import plan
from ..errors import UserError, warn

EXAMPLE = "mathmaze build --board pybadge --out build/pybadge"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    handhelds.add_flag(parser, None, required=True)
    parser.add_argument("--out", required=True, metavar="DIR", help="made if it is missing")
    form.add_flags(parser)


def run(given: argparse.Namespace) -> int:
    if not given.out:
        raise UserError("--out is empty; name a folder")
    out = Path(given.out)
    files, warnings = form.asked(given).of(files_for(given.board))
    try:
        _prepare(out)
        steps = plan(out, files)
        install(out, steps)
        sizes = {path: (out / path).stat().st_size for path in [*files, manifest.NAME]}
    except UserError as error:
        raise UserError(f"{out}: {error}") from None
    except OSError as error:
        raise UserError(f"cannot write {out}: {error.strerror}; choose another place") from None
    for warning in warnings + hiders(out, files):
        warn(f"{out}: {warning}")
    print(f"{out}: {given.board.name}: {summary(steps)}")
    _print_size(sizes, given.board)
    return 0


def _prepare(out: Path) -> None:
    if os.path.lexists(out) and not out.is_dir():
        raise UserError("it is not a folder; choose another place")
    if out.is_dir() and out.samefile(DEVICE):
        raise UserError("it holds the game's own source; choose another place")
    out.mkdir(parents=True, exist_ok=True)


def _print_size(sizes: dict[str, int], handheld: handhelds.Handheld) -> None:
    cluster = space.cluster_size(handheld.drive_kb)
    taken, room = space.clusters(sizes, cluster), space.capacity(handheld.drive_kb)
    print(
        f"{len(sizes)} files, {sum(sizes.values()):,} bytes: {taken:,} of {room:,} clusters "
        f"of {cluster:,} bytes, {taken / room:.0%} of the {handheld.drive_kb:,} KB drive"
    )
    if taken > room:
        warn(f"this does not fit on the drive of {handheld.name}")
