"""Where this package's data files are, and how their tables are read."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

FOLDER = __file__.replace("\\", "/").rsplit("/", 1)[0]
_PIECE = 256
# Read into again and again: what is made among garbage leaves the free heap in crumbs.
_piece = bytearray(_PIECE)


def look_up(file: BufferedReader, name: str) -> str:
    """The rest of the line that starts with `name`. The table stays on the drive, off the heap."""
    key = b"\n" + name.encode() + b" "
    start = 0
    while True:
        file.seek(start)
        count = file.readinto(_piece)
        found = _piece.find(key, 0, count)
        if found >= 0:
            file.seek(start + found + len(key))
            return file.readline().decode().strip()
        if count < _PIECE:
            raise KeyError(name)
        start += _PIECE - len(key)
