"""A log of checked records, each with some sections of the save. docs/formats.md has its bytes.

It stays where it lies, in nvm or in the save file. Only the sections' places are on the heap.
"""

from __future__ import annotations

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    # The bytes from one place up to another.
    Read = Callable[[int, int], bytes | bytearray]

AREA = 4096
MAGIC = b"\xa7MZ"
FORMAT = 3
HEAD = 6
SECTION_HEAD = 3
CHECK = 4


class Log:
    def __init__(self, read: Read) -> None:
        self.read = read
        self.places = bytearray(512)  # two bytes a tag: where its latest section starts, or 0
        self.used = 0
        self.records = 0
        self.check = 0  # the last record's, from which the next one's goes on

    def tags(self) -> list[int]:
        places = self.places
        return [at >> 1 for at in range(0, 512, 2) if places[at] or places[at + 1]]

    def get(self, tag: int) -> bytes:
        at = self.places[2 * tag] | self.places[2 * tag + 1] << 8
        return bytes(self.read(at + SECTION_HEAD, self.end_of(at))) if at else b""

    def end_of(self, section: int) -> int:
        size = self.read(section + 1, section + SECTION_HEAD)
        return section + SECTION_HEAD + size[0] + (size[1] << 8)

    def take_in(self, start: int, end: int) -> None:
        """Adds the record whose checksum lies at `end`."""
        at = start + HEAD
        while at + SECTION_HEAD <= end:
            tag, low, high = self.read(at, at + SECTION_HEAD)
            place = at if low or high else 0
            at += SECTION_HEAD + low + (high << 8)
            if at <= end:
                self.places[2 * tag] = place & 255
                self.places[2 * tag + 1] = place >> 8
        self.used = end + CHECK
        self.records += 1
        self.check = int.from_bytes(self.read(end, self.used), "little")


def section(tag: int, data: bytes) -> bytes:
    return bytes([tag]) + len(data).to_bytes(2, "little") + data


def head(size: int) -> bytes:
    return MAGIC + bytes([FORMAT]) + size.to_bytes(2, "little")


def check_of(record: bytes | memoryview, before: int) -> bytes:
    return crc32(record, before).to_bytes(CHECK, "little")
