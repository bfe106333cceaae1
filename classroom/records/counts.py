"""A record's counters, by name, for one reading or added up over many."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from mathmaze_core.pupils.answer import (
    KINDS,
    RIGHT,
    SLIPS,
    TABLE_BITS,
    TOO_FEW_SUBTRACTIONS,
    TOPIC_KINDS,
    UNFINISHED,
)
from mathmaze_core.pupils.record import (
    A_LEVEL,
    BY_LEVEL,
    COUNTERS,
    HINTS,
    OUTCOMES,
    place_of,
)

ALL_KINDS = KINDS + TOPIC_KINDS
TABLES = range(2, 11)
_PLACES = {
    (kind, failed): place_of(bit, failed)
    for bit, kind in enumerate(ALL_KINDS)
    for failed in (False, True)
}


class AtLevel(NamedTuple):
    answers: int
    right: int
    hints: int


class Counts(tuple[int, ...]):
    @classmethod
    def sum(cls, parts: Iterable[Iterable[int]]) -> Counts:
        return cls(map(sum, zip([0] * COUNTERS, *parts, strict=True)))

    @property
    def answers(self) -> int:
        return sum(self[:OUTCOMES])

    @property
    def right(self) -> int:
        return self[RIGHT]

    @property
    def wrong(self) -> int:
        return self.answers - self.right

    @property
    def hints(self) -> int:
        return self[HINTS]

    @property
    def finished(self) -> int:
        """The answers that reached the edge. Only they are tries at a kind of step."""
        return self.answers - self[UNFINISHED]

    @property
    def miscounted(self) -> int:
        """The finished answers whose total was wrong."""
        return self.finished - self.right - self[TOO_FEW_SUBTRACTIONS]

    def at_level(self, level: int) -> AtLevel:
        """The journey's answers are at no level, and nor are those that release 2 counted."""
        at = BY_LEVEL + A_LEVEL * (level - 1)
        right, wrong, hints = self[at : at + A_LEVEL]
        return AtLevel(right + wrong, right, hints)

    def slips(self, slip: str) -> int:
        return self[SLIPS.index(slip) + 1]

    def successes(self, kind: str) -> int:
        return self[_PLACES[kind, False]]

    def failures(self, kind: str) -> int:
        return self[_PLACES[kind, True]]

    def tries(self, kind: str) -> int:
        return self.successes(kind) + self.failures(kind)

    def kinds(self) -> tuple[str, ...]:
        """The card game's, and those of other topics that were tried."""
        return KINDS + tuple(kind for kind in TOPIC_KINDS if self.tries(kind))

    def tables(self) -> dict[int, tuple[int, int]]:
        """For each times table that was tried: the answers that did, and those that missed."""
        found = {}
        for table in TABLES:
            made, missed = (self[place_of(TABLE_BITS + table, failed)] for failed in (False, True))
            if made or missed:
                found[table] = made + missed, missed
        return found
