"""A class as a device is handed it: everything but the names. docs/formats.md gives its bytes."""

from __future__ import annotations

from binascii import crc32

from ..saves.reader import Reader, check
from .ids import LAST_ID, MARK_BYTES, UNTITLED, number_of
from .life import MOST_PUPILS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

HANDOUT_FORMAT = 1
CARDS = 0
STAGES = 1
SET_BY_TEACHER = 8  # added to a level that is not just advice
_TOP_LEVEL = 5


class Handout:
    def __init__(self, packed: bytes) -> None:
        """Raises ValueError."""
        self.packed = packed
        reader = Reader(packed[3:-4])
        self.mark = reader.take(MARK_BYTES)
        self.title = reader.take(reader.number(0, 255)).decode()
        # CircuitPython has capitals only for ASCII.
        self.heading = reader.take(reader.number(0, 255)).decode() or self.title.upper()
        self.task = reader.number(0, 0xFFFF)  # the homework's number, or 0
        self.task_kind, self.task_goal = reader.take(2) if self.task else b"\0\0"
        self.receipts = reader.take(4 * reader.number(0, 127))  # of books that are wholly counted
        self._pupils = reader.rest()

    def pupils(self) -> Iterator[tuple[int, int, bytes]]:
        """Each one's id, level (0 for none) and stars."""
        reader = Reader(self._pupils)
        while reader.rest():
            pupil, level, size = reader.take(3)
            check(0 < pupil <= LAST_ID and level & ~SET_BY_TEACHER <= _TOP_LEVEL)
            yield pupil, level, reader.take(size)

    def numbers(self) -> list[int]:
        return sorted([number_of(pupil[0]) for pupil in self.pupils()])

    def seats(self, numbers: bytes) -> bytes:
        """Whoever is not in the class is a guest."""
        ids = bytearray(256)
        for pupil in self.pupils():
            ids[number_of(pupil[0])] = pupil[0]
        return self.mark + bytes([ids[number] for number in numbers])


def handouts_in(data: bytes) -> list[Handout]:
    """Raises ValueError, unless all of them are whole."""
    found = []
    while data:
        size = int.from_bytes(data[1:3], "little")
        packed, data = data[:size], data[size:]
        check(packed[:1] == bytes([HANDOUT_FORMAT]) and len(packed) == size)
        check(packed[-4:] == crc32(packed[:-4]).to_bytes(4, "little"))
        found.append(Handout(packed))
        check(len(found[-1].numbers()) <= MOST_PUPILS)
    return found


def untitled(size: int) -> Handout:
    """The class of pupils 1 to `size`."""
    pupils = b"".join([bytes([number + 1, 0, 0]) for number in range(size)])
    return Handout(bytes(3) + UNTITLED + bytes(4) + pupils + bytes(4))
