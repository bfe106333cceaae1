"""Reads the records in a simulator's --state folder, and never writes to it."""

from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, cast

from mathmaze_ui.reply import reply_lines
from mathmaze_ui.store import Store

from ...reply import Reply, read_reply
from ...sim import nvm

if TYPE_CHECKING:
    from mathmaze_ui.board import Board


class _Copy:
    """As much of a board as the Store needs. What the Store writes stays in this copy."""

    nvm_appends = True
    heap = 0

    def __init__(self, path: Path) -> None:
        self.nvm = nvm.blank()
        with path.open("rb") as file:
            file.readinto(self.nvm)

    def warn(self, text: str) -> NoReturn:
        raise ValueError(text)


def read(folder: Path) -> Reply:
    """Raises ValueError or OSError."""
    path = folder / "nvm.bin"
    if not path.is_file():
        if any(not entry.name.startswith(".") for entry in folder.iterdir()):
            raise ValueError(
                "it has no nvm.bin, so it is not a --state folder; "
                "for a handheld, give its serial port or --all, not its drive"
            )
        return Reply(b"", {})  # as `play` leaves it before the first save
    store = Store(cast("Board", _Copy(path)))
    reply = read_reply("\n".join(reply_lines(store.get)))
    assert reply is not None
    return reply
