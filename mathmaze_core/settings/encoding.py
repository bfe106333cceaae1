"""Tells UTF-16 from other text, within one file too: PowerShell's `>>` appends it to any file.

The file is read in pieces, since it may be larger than the free heap.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

MOST_BYTES = 65536
_PIECE = 256
_MARKS = (b"\xff\xfe", b"\xfe\xff")


class TooLargeError(Exception):
    pass


def runs(read: Callable[[int], bytes], size: int = _PIECE) -> Iterator[tuple[bytes, int | None]]:
    """The file in pieces, each with which byte of a pair is the low one, or None if not UTF-16."""
    held = read(size)
    left = MOST_BYTES - len(held)
    low = _MARKS.index(held[:2]) if held[:2] in _MARKS else None
    while held:
        if len(held) < 2 * size:
            more = read(size)
            held += more
            left -= len(more)
        if left < 0:
            raise TooLargeError
        end, after = _wide_start(held) if low is None else (_wide_end(held), None)
        if not 0 <= end <= size:
            end, after = size, low
        yield held[:end], low
        held = held[end:]
        low = after


def _wide_start(held: bytes) -> tuple[int, int]:
    """Where UTF-16 starts, or -1, and its low byte. Zeros that only pad a file are not it."""
    zero = held.find(b"\0")
    if zero < 0 or held[zero + 1 : zero + 2] in (b"", b"\0"):
        return -1, 0
    if zero == 0 or held[:zero].endswith(_MARKS[1]):
        return max(zero - 2, 0), 1
    return zero - (3 if held[: zero - 1].endswith(_MARKS[0]) else 1), 0


def _wide_end(held: bytes) -> int:
    """Where UTF-16 ends, or -1. Our keys' first letters, a byte each, are no word in UTF-16."""
    key = held.lower().find(b"math")
    return key if key < 0 else (held.rfind(b"\0", 0, key) + 2) // 2 * 2
