"""All that has been read from a class's handhelds, and the register's names."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from mathmaze_core.pupils.life import LIFE_BYTES
from mathmaze_core.pupils.news import Reading, news

from ..reply import Reply
from .counts import Counts


class Entry(NamedTuple):
    """One pupil's record as a handheld gave it, and how much of it had not been counted before."""

    record: bytes
    gained: Counts


class Visit(NamedTuple):
    """One reading of one handheld. It lists only the pupils whose records had changed."""

    day: date
    life: bytes
    entries: dict[int, Entry]


@dataclass
class History:
    names: dict[int, str] = field(default_factory=dict)
    visits: list[Visit] = field(default_factory=list)

    def add(self, reply: Reply, day: date) -> Counts:
        """Returns what is new in the reply."""
        same_life = [old for old in self.visits if old.life[:LIFE_BYTES] == reply.life[:LIFE_BYTES]]
        entries = {}
        for pupil, record in reply.records.items():
            seen = [
                (old.life, old.entries[pupil].record) for old in same_life if pupil in old.entries
            ]
            gained = Counts(news([Reading(*old) for old in seen], Reading(reply.life, record)))
            # A record can change by its stars or its level alone.
            if any(gained) or all(record != old for _, old in seen):
                entries[pupil] = Entry(record, gained)
        if entries:
            self.visits.append(Visit(day, reply.life, entries))
        return Counts.sum(entry.gained for entry in entries.values())
