"""Reads the log in nvm, whichever release wrote it."""

from __future__ import annotations

from .log import AREA, CHECK, FORMAT, HEAD, MAGIC, SECTION_HEAD, check_of
from .sections import SET_BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .log import Log

NEWER = "The save is from a newer Math Maze, so it is left as it is."
_PIECE = 256


def read_log(log: Log, room: memoryview) -> dict[int, bytes]:
    """Returns what the next write must bring. Raises ValueError for a later format."""
    starts, written = [], 0
    for at in range(0, AREA, _PIECE):
        piece = bytes(log.read(at, min(AREA, at + _PIECE + len(MAGIC) - 1)))
        room[at : at + len(piece)] = piece
        written = at + len(piece.rstrip(b"\xff")) if piece.strip(b"\xff") else written
        start = piece.find(MAGIC)
        while start >= 0:
            starts.append(at + start)
            start = piece.find(MAGIC, start + 1)
    old, has_gap = b"", False
    for start in starts:
        end = end_of_record(log, room, start) if start >= log.used else 0
        if end:
            has_gap = has_gap or (start > 0 and not log.records)
            old = bytes(room[start + HEAD : end]) if room[start + 3] == 1 else b""
            log.take_in(end if old else start, end)
    # A cut in an append spoils one record. If more follow, they were whole once.
    has_gap = has_gap or (log.records > 0 and starts[-1] > log.used)
    if written > log.used:
        log.used = AREA  # nothing can be appended without an erase
    return _of_format_1(old) if old else {SET_BACK: b"\1"} if has_gap else {}


def end_of_record(log: Log, room: memoryview, start: int) -> int:
    """Where its checksum lies, or 0 if that is wrong. `room` holds a copy of the log."""
    end = log.end_of(start + HEAD - SECTION_HEAD) if start + HEAD <= AREA else AREA
    if end + CHECK > AREA:
        return 0
    record, check = room[start:end], bytes(room[end : end + CHECK])
    if check != check_of(record, log.check) and check != check_of(record, 0):
        return 0
    if room[start + 3] > FORMAT:
        raise ValueError(NEWER)
    return end


def _of_format_1(body: bytes) -> dict[int, bytes]:
    from .format_1 import sections_of

    try:
        return sections_of(body)
    except ValueError:
        return {}  # its checksum is right, but release 1 never wrote it
