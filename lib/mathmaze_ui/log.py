"""A log of checked records, each with some sections of the save. docs/saves.md has the format."""

from __future__ import annotations

from binascii import crc32

FORMAT = 2
AREA = 4096
LEAST_AREA = 1024
MAGIC = b"\xa7MZ"
HEAD = 6
SECTION_HEAD = 3
CHECK = 4


class Log:
    def __init__(self, data: bytearray) -> None:
        self.data = data
        self.places: dict[int, int] = {}  # of each tag's latest section
        self.used = 0

    def end_of(self, section: int) -> int:
        data = self.data
        return section + SECTION_HEAD + data[section + 1] + (data[section + 2] << 8)

    def check(self, start: int, end: int) -> bytes:
        return crc32(memoryview(self.data)[start:end]).to_bytes(CHECK, "little")

    def find_sections(self, at: int, end: int) -> None:
        while at + SECTION_HEAD <= end and self.end_of(at) <= end:
            self.places[self.data[at]] = at
            if self.end_of(at) == at + SECTION_HEAD:
                del self.places[self.data[at]]
            at = self.end_of(at)

    def append(self, changed: dict[int, bytes]) -> int:
        """Returns where the record starts, or -1 if it would take an erase."""
        start, size = self.used, _size(changed)
        while start + size <= len(self.data):
            written = len(bytes(self.data[start : start + size]).rstrip(b"\xff"))
            if not written:
                self._record(start, start + HEAD, changed)
                return start
            # Behind what a cut left, with a gap so that our bytes cannot complete its checksum.
            start += written + CHECK
        return -1

    def start_again(self, changed: dict[int, bytes]) -> bool:
        """Puts all the sections that count into one record at the front, if they fit."""
        data, at = self.data, HEAD
        kept = sorted([start for tag, start in self.places.items() if tag not in changed])
        if _size(changed) + sum([self.end_of(start) - start for start in kept]) > len(data):
            return False
        for start in kept:
            at = self._put(at, data[start : self.end_of(start)])
        self._record(0, at, changed)
        for at in range(self.used, len(data), 64):
            self._put(at, b"\xff" * min(64, len(data) - at))
        return True

    def _record(self, start: int, at: int, changed: dict[int, bytes]) -> None:
        """Completes the record that has its sections up to `at` already."""
        for tag in sorted(changed):
            at = self._put(at, bytes([tag]) + len(changed[tag]).to_bytes(2, "little"))
            at = self._put(at, changed[tag])
        self._put(start, MAGIC + bytes([FORMAT]) + (at - start - HEAD).to_bytes(2, "little"))
        self.used = self._put(at, self.check(start, at))
        self.find_sections(start + HEAD, at)

    def _put(self, at: int, piece: bytes | bytearray) -> int:
        self.data[at : at + len(piece)] = piece
        return at + len(piece)


def _size(changed: dict[int, bytes]) -> int:
    return HEAD + sum([SECTION_HEAD + len(data) for data in changed.values()]) + CHECK
