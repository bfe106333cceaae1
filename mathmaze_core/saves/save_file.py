"""The save file: a ring of slots, each with a whole save, far enough apart to share no sector.

The game writes only whole blocks inside it, so the FAT never changes. Closing it rewrites its
folder's sector, which is why it has a folder of its own.
"""

from __future__ import annotations

from .log import AREA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from .log import Read

TITLE = b"Math Maze save file "
FIRST_LINE = TITLE + b"1\r\n"
PITCH = 2 * AREA
NUMBER_BYTES = 4  # a stamp is the copy's number, and then the chip's id


def slots_in(file: BinaryIO) -> int:
    """None, unless it is our file. One alone would protect nothing."""
    file.seek(0)
    slots = (file.seek(0, 2) - AREA) // PITCH if file.read(len(FIRST_LINE)) == FIRST_LINE else 0
    return slots if slots > 1 else 0


def start_of(slot: int) -> int:
    return AREA + slot * PITCH


def reading(file: BinaryIO, slot: int) -> Read:
    def read(start: int, end: int) -> bytes:
        file.seek(start_of(slot) + start)
        return file.read(end - start)

    return read


def number_of(stamp: bytes | bytearray) -> int:
    return int.from_bytes(stamp[:NUMBER_BYTES], "little")
