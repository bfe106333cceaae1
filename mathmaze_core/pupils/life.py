"""Tells one book of records from all others, and from itself if the memory is set back.

A *life* lasts from the first record until the records are cleared, dropped or lost. A *run* is a
power-on in which something was counted. Each has a random mark. A life's bytes are its mark, the
number of runs, and the marks of the latest runs.
"""

from __future__ import annotations

MOST_PUPILS = 40
# Tags of the save's sections. Release 2 kept one life, and pupil n's record at PUPIL_TAG + n.
LIFE_TAG = 8
SEATS_TAG = 9
OFFERED_TAG = 11  # the marks of the classes that have been offered the guest's stars
PUPIL_TAG = 64
FIRST_BOOK_TAG = 105

LIFE_BYTES = 6
MARKS_AT = 9
_MARKS_BYTES = 32
_MOST_RUNS = 0xFFFFFF


def runs_of(life: bytes) -> int:
    return int.from_bytes(life[LIFE_BYTES:MARKS_AT], "little")


def next_run(life: bytes, chance: bytes) -> bytes:
    """The life with one more run. `chance` is eight random bytes, and no `life` begins one."""
    runs = min(runs_of(life) + 1, _MOST_RUNS).to_bytes(MARKS_AT - LIFE_BYTES, "little")
    marks = life[MARKS_AT:] + chance[LIFE_BYTES:]
    return (life or chance)[:LIFE_BYTES] + runs + marks[-_MARKS_BYTES:]
