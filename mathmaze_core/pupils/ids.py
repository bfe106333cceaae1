"""Who is who. A class has a mark, and each child who was ever in it has an id.

An id is the pupil's number, plus 40 for each child who had that number before.
"""

from __future__ import annotations

from .life import MOST_PUPILS

MARK_BYTES = 4
UNTITLED = b"\0\0\0\0"  # the mark of the class that MATHMAZE_CLASS_SIZE alone makes
LAST_ID = 240


def number_of(pupil: int) -> int:
    """The guest's id and number are both 0."""
    return pupil and (pupil - 1) % MOST_PUPILS + 1


def split_seats(seats: bytes) -> tuple[bytes, bytes]:
    """The class's mark, and each player's id. Release 2 saved only up to four numbers."""
    if len(seats) > MARK_BYTES:
        return seats[:MARK_BYTES], seats[MARK_BYTES:]
    return UNTITLED, seats
