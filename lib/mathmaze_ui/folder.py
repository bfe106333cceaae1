"""Where this package's data files are, and how their tables are read."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

FOLDER = __file__.replace("\\", "/").rsplit("/", 1)[0]
_PIECE = 127  # small enough to find room in a crowded heap


def look_up(file: BinaryIO, name: str) -> str:
    """The rest of the line that starts with `name`. The table stays on the drive, off the heap."""
    key = b"\n" + name.encode() + b" "
    start = 0
    while True:
        file.seek(start)
        piece = file.read(_PIECE)
        found = piece.find(key)
        if found >= 0:
            file.seek(start + found + len(key))
            return file.readline().decode().strip()
        if len(piece) < _PIECE:
            raise KeyError(name)
        start += _PIECE - len(key)
