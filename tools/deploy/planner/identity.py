"""Tells from a drive's boot_out.txt which handheld it is, and what firmware it runs."""

import re
from dataclasses import dataclass
from pathlib import Path

from boards.known import KNOWN, BoardError, name_for
from classroom.files.errors import UserError
from simulator.hosting.handhelds import Handheld, named

from . import manifest

BOOT_OUT = "boot_out.txt"
BUILT = "boards/built.py"
OLDEST, NEWEST = 9, 10


@dataclass(frozen=True)
class Identity:
    handheld: Handheld
    version: str
    major: int

    def __str__(self) -> str:
        return f"{self.handheld.name}, CircuitPython {self.version}"


def identify(root: Path, asked: Handheld | None) -> Identity:
    """`asked` is the user's --board, which chooses among handhelds with the drive's board id."""
    if not root.is_dir():
        why = "it is not a folder" if root.exists() else "there is no such drive"
        raise UserError(f"{why}; plug the handheld in, and name its CIRCUITPY drive", "not_a_drive")
    said = _beginning(root / BOOT_OUT)
    version = version_in(said)
    if not version:
        raise UserError(
            f"it is not a CircuitPython drive, as no {BOOT_OUT} says so; name the CIRCUITPY "
            "drive, or reset the handheld to have that file written again",
            "not_a_drive",
        )
    board_id = re.search(r"^Board ID: *([!-~]+)", said, re.MULTILINE)
    if not board_id:
        raise UserError(
            f"{BOOT_OUT} has no Board ID; reset the handheld to have it written again",
            "not_a_drive",
        )
    return Identity(_handheld(root, board_id[1], asked).on(board_id[1]), *version)


def version_in(said: str) -> tuple[str, int] | None:
    """CircuitPython's version and its first number, from its greeting. An old one is refused."""
    version = re.search(r"Adafruit CircuitPython (([0-9]{1,4})\.[!-~]+)", said)
    if version and int(version[2]) < OLDEST:
        raise UserError(
            f"CircuitPython {version[1]} is too old; "
            f"install version {OLDEST} or {NEWEST} from circuitpython.org",
            "too_old",
            (version[1],),
        )
    return (version[1], int(version[2])) if version else None


def _handheld(root: Path, board_id: str, asked: Handheld | None) -> Handheld:
    try:
        usual = name_for(board_id)
    except BoardError as error:
        raise UserError(f"unknown board: {error}", "unknown_board", (board_id,)) from None
    fitting = [name for name in KNOWN if board_id in KNOWN[name]]
    if asked and asked.name not in fitting:
        raise UserError(
            f"--board says {asked.name}, but {BOOT_OUT} says {board_id}; "
            f"leave out --board, or give {' or '.join(fitting)}",
            "other_board",
            (asked.name, board_id),
        )
    return asked or named(_built_for(root, fitting) or usual)


def _built_for(root: Path, fitting: list[str]) -> str | None:
    built = re.search(r"""^NAME *= *['"](\w+)['"]""", _beginning(root / BUILT), re.MULTILINE)
    if built:
        return built[1] if built[1] in fitting else None
    # A copy cut short may lack that file, but it began with the list.
    listed = {path.rpartition(".")[0] for path, _ in manifest.read(root)}
    names = [name for name in fitting if f"boards/{name}" in listed]
    return names[0] if len(names) == 1 else None


def _beginning(place: Path) -> str:
    if not place.is_file():
        return ""
    with place.open("rb") as file:
        return file.read(4096).decode("utf-8-sig", "replace")
