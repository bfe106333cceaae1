"""Finds our keys in settings.toml, however the teacher's editor saved it.

`os.getenv` cannot: a byte-order mark hides the first key from it, and its types differ between
CircuitPython versions. The file is read in pieces, since it may be larger than the free heap.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

MOST_BYTES = 65536
_LONGEST_LINE = 240
# Marks that word processors put in, as UTF-8, and as the single bytes of Windows code pages.
_BLANKS = (b"\xef\xbb\xbf", b"\xc2\xa0", b"\xe2\x80\x8b", b"\xe2\x80\xaf", b"\xc2\xab", b"\xc2\xbb")
_CURLY_QUOTES = b"\x98\x99\x9a\x9c\x9d\x9e"
_CODE_PAGE_BLANKS = b"\"'`\t\x82\x84\x91\x92\x93\x94\xa0\xab\xbb"


class TooLargeError(Exception):
    pass


def assignments(read: Callable[[int], bytes]) -> Iterator[tuple[str, str]]:
    """The (KEY, value) of each line that is meant for this game."""
    for line in _lines(read):
        if b"math" in line.lower():
            found = assignment(line)
            if found:
                yield found


def assignment(line: bytes) -> tuple[str, str] | None:
    """One UTF-8 line's (KEY, value), in plain ASCII without quotes, if the key is ours."""
    line = line.split(b"#")[0]
    for blank in _BLANKS:
        line = line.replace(blank, b" ")
    for last in _CURLY_QUOTES:
        line = line.replace(bytes([0xE2, 0x80, last]), b" ")
    blanks = list(_CODE_PAGE_BLANKS)
    text = "".join([" " if b in blanks else chr(b) if 32 <= b < 127 else "?" for b in line])
    key, _, value = text.partition("=" if "=" in text else ":")
    key = key.strip().upper()
    ours = key.replace("_", "").replace("-", "").replace(" ", "").startswith("MATHMAZE")
    return (key, value.strip().lower()) if ours else None


def _lines(read: Callable[[int], bytes]) -> Iterator[bytes]:
    piece = read(256)
    low = utf16_low_byte(piece)
    size = 0
    line = b""
    while piece:
        size += len(piece)
        if size > MOST_BYTES:
            raise TooLargeError
        if low is not None:
            units = [piece[n + low] | piece[n + 1 - low] << 8 for n in range(0, len(piece) - 1, 2)]
            piece = "".join(["?" if unit >> 11 == 27 else chr(unit) for unit in units]).encode()
        lines = (line + piece).replace(b"\r", b"\n").split(b"\n")
        for line in lines[:-1]:
            yield _shortened(line)
        line = _shortened(lines[-1])
        piece = read(256)
    yield line


def _shortened(line: bytes) -> bytes:
    while len(line) > _LONGEST_LINE and b"  " in line:
        line = line.replace(b"  ", b" ")
    return line[:_LONGEST_LINE]


def utf16_low_byte(start: bytes) -> int | None:
    """Which of a pair of bytes is the low one, or None if the file is not UTF-16."""
    if start[:2] == b"\xff\xfe":
        return 0
    if start[:2] == b"\xfe\xff":
        return 1
    zero = start.find(b"\0")
    return None if zero < 0 or start.count(b"\0") * 8 < len(start) else 1 - zero % 2
