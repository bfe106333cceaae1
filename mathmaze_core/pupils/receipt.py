"""A receipt tells a device that a class file holds all that is in one of its books."""

from __future__ import annotations

from binascii import crc32

from ..saves.sections import JOURNEY
from .life import LIFE_BYTES
from .record import Record, record_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def receipt_for(life: bytes, missed: int, records: Iterable[tuple[int, bytes]]) -> bytes:
    """`records` are in the order of their ids. One more answer or star gives another receipt."""
    checksum = crc32(life[:LIFE_BYTES] + missed.to_bytes(2, "little"))
    for pupil, data in records:
        record, counted = record_of(data), Record()
        counted.counts = record.counts
        counted.own[JOURNEY] = record.own.get(JOURNEY, b"")
        if any(counted.counts) or counted.own[JOURNEY]:
            checksum = crc32(bytes([pupil]) + counted.packed(), checksum)
    return checksum.to_bytes(4, "little")
