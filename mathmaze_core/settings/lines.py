"""Finds the keys and values in settings.toml, however the teacher's editor saved it.

They are ASCII, so keeping only printable ASCII and line ends reads every encoding. `os.getenv`
cannot: a byte-order mark hides the first key from it, and its types differ between versions.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

MOST_BYTES = 65536
_PIECE = 256  # the file may be larger than the free heap
_LONGEST_LINE = 240


def lines(read: Callable[[int], bytes]) -> Iterator[str]:
    """Raises OverflowError if the file has more than MOST_BYTES."""
    line = ""
    left = MOST_BYTES
    while piece := read(_PIECE):
        left -= len(piece)
        if left < 0:
            raise OverflowError
        text = bytes(byte for byte in piece if 31 < byte < 127 or byte in (9, 10, 13)).decode()
        found = (line + text).replace("\t", " ").replace("\r", "\n").split("\n")
        line = found.pop()
        for whole in found:
            if whole:
                yield whole
        while len(line) > _LONGEST_LINE and "  " in line:
            line = line.replace("  ", " ")
        line = line[:_LONGEST_LINE]
    yield line


def assignment(line: str) -> tuple[str, str, str]:
    """A line's KEY, its `=` or `:` if any, and its value, without quotes."""
    text = line.split("#")[0].replace('"', " ").replace("'", " ").replace("`", " ")
    key, sign, value = text.partition("=" if "=" in text else ":")
    return key.strip().upper(), sign, value.strip().lower()
