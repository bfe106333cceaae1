"""The receipts for the books that a class file has counted."""

from mathmaze_core.pupils.life import LIFE_BYTES
from mathmaze_core.pupils.receipt import receipt_for

from ..classes.school_class import SchoolClass
from .visit import Entry, Visit

_MOST = 100


def receipts_of(klass: SchoolClass) -> list[bytes]:
    """One for the fullest reading of each of the books that were read last."""
    books: dict[bytes, list[Visit]] = {}
    for visit in reversed(klass.visits):
        books.setdefault(visit.life[:LIFE_BYTES], []).append(visit)
    return [_receipt(life, visits) for life, visits in list(books.items())[:_MOST]]


def _receipt(life: bytes, visits: list[Visit]) -> bytes:
    entries: dict[int, list[Entry]] = {}
    for visit in visits:
        for pupil, entry in visit.entries.items():
            entries.setdefault(pupil, []).append(entry)
    fullest = [(pupil, max(entries[pupil], key=_fullness).packed) for pupil in sorted(entries)]
    return receipt_for(life, max(visit.missed for visit in visits), fullest)


def _fullness(entry: Entry) -> int:
    return sum(entry.record.counts) + sum(entry.journey)
