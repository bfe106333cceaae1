"""The facts that the files in `boards/` state about each handheld."""

import argparse
import importlib
from dataclasses import dataclass, replace

from boards.known import KNOWN, name_for
from classroom.files.errors import UserError

MOST_PLAYERS = 4
# One board file serves several Picos, whose drives differ: Wi-Fi firmware takes 516 KB more.
_DRIVE_KB = {
    "raspberry_pi_pico": 1024,
    "raspberry_pi_pico_w": 508,
    "raspberry_pi_pico2": 3072,
    "raspberry_pi_pico2_w": 2556,
}


@dataclass(frozen=True)
class Handheld:
    name: str
    title: str
    ids: tuple[str, ...]
    width: int
    height: int
    seats: tuple[tuple[int, ...], tuple[int, ...]]
    drive_kb: int
    board_id: str | None = None  # which of `ids` it is, where that is known

    @property
    def players(self) -> int:
        return len(self.seats[0] + self.seats[1])

    def on(self, board_id: str) -> "Handheld":
        """This handheld, made from that one of its boards."""
        return replace(self, board_id=board_id, drive_kb=_DRIVE_KB.get(board_id, self.drive_kb))


def named(name: str) -> Handheld:
    """A handheld by its name, or by its CircuitPython board id."""
    if name not in KNOWN and any(name in ids for ids in KNOWN.values()):
        return named(name_for(name)).on(name)
    if name not in KNOWN:
        raise UserError(
            f"there is no board {name!r}; choose from {', '.join(KNOWN)}, "
            "or add yours as docs/new-board.md says"
        )
    facts = importlib.import_module(f"boards.{name}")
    width, height = facts.SIZE
    return Handheld(name, facts.TITLE, KNOWN[name], width, height, facts.SEATS, facts.DRIVE_KB)


def every() -> list[Handheld]:
    return [named(name) for name in KNOWN]


def add_flag(parser: argparse.ArgumentParser, default: str | None, required: bool = False) -> None:
    """Adds --board, whose value is a Handheld."""
    parser.add_argument(
        "--board",
        type=named,
        default=default,
        required=required,
        metavar="NAME",
        help=", ".join(KNOWN) + (f" (default {default})" if default else ""),
    )
