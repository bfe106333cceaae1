"""Reads the records in a simulator's --state folder, and never writes to it."""

from pathlib import Path
from typing import NoReturn

from mathmaze_ui.board import Board
from mathmaze_ui.reply import reply_lines
from mathmaze_ui.store import Store
from simulator.desktop import nvm

from ..reply import Reply, read_reply


class _Copy(Board):
    """A board with nothing but a memory. What the Store writes stays in this copy."""

    def __init__(self, path: Path) -> None:
        copy = nvm.blank()
        with path.open("rb") as file:
            file.readinto(copy)
        super().__init__(None, ((), ()), copy, nvm_appends=True)  # type: ignore[arg-type]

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
    store = Store(_Copy(path))
    reply = read_reply("\n".join(reply_lines(store.get)))
    assert reply is not None
    return reply
