"""Tells one handheld's records from all others, and from its own if its memory is set back.

A *life* lasts from the first record until the records are cleared or lost. A *run* is a power-on
in which something was counted. Each has a random mark. The section holds the life's mark, the
number of runs, and the marks of the latest runs.
"""

from __future__ import annotations

MOST_PUPILS = 40
# Tags of the save's sections. Pupil n, from 1, has PUPIL_TAG + n.
LIFE_TAG = 8
SEATS_TAG = 9
PUPIL_TAG = 64

LIFE_BYTES = 6
MARKS_AT = 9
_MARKS_BYTES = 32
_MOST_RUNS = 0xFFFFFF


def runs_of(life: bytes) -> int:
    return int.from_bytes(life[LIFE_BYTES:MARKS_AT], "little")


def next_run(life: bytes, chance: bytes) -> bytes:
    """The section with one more run. `chance` is eight random bytes, and no `life` begins one."""
    runs = min(runs_of(life) + 1, _MOST_RUNS).to_bytes(MARKS_AT - LIFE_BYTES, "little")
    marks = life[MARKS_AT:] + chance[LIFE_BYTES:]
    return (life or chance)[:LIFE_BYTES] + runs + marks[-_MARKS_BYTES:]
