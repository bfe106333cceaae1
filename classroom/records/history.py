"""All that has been read from a class's handhelds, and the register's names."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from mathmaze_core.pupils.life import LIFE_BYTES
from mathmaze_core.pupils.news import Reading, news
from mathmaze_core.pupils.record import LEVEL, Record

from .counts import Counts
from .reply import Reply

# A class file has thousands of records, whose counters a Record would unpack for nothing.
_NUMBER = rb"[\x80-\xff]*[\x00-\x7f]"
_TAIL = re.compile(rb"(?:%s){%d}(%s)(%s)%s" % (_NUMBER, LEVEL, _NUMBER, _NUMBER, _NUMBER))


@dataclass
class Entry:
    """One pupil's record as a handheld gave it, and how much of it had not been counted before."""

    record: bytes
    gained: Counts

    def __post_init__(self) -> None:
        """Raises ValueError for a record that ends too soon."""
        tail = _TAIL.match(self.record or Record().packed())
        if not tail:
            raise ValueError("a record ends too soon")
        self.level, self.practice = _number(tail[1]), _number(tail[2])
        self.journey = self.record[tail.end() :]


def _number(packed: bytes) -> int:
    number = 0
    for byte in reversed(packed):
        number = number << 7 | byte & 127
    return number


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
            seen = [(old.life, old.entries[pupil]) for old in same_life if pupil in old.entries]
            if any(life == reply.life and old.record == record for life, old in seen):
                continue
            gained = _gain(seen, Reading(reply.life, record))
            # A record can change by its stars or its level alone.
            if any(gained) or all(record != old.record for _, old in seen):
                entries[pupil] = Entry(record, gained)
        if entries:
            self.visits.append(Visit(day, reply.life, entries))
        return Counts.sum(entry.gained for entry in entries.values())


def _gain(seen: list[tuple[bytes, Entry]], now: Reading) -> Counts:
    """As a rule the last reading holds all that was counted, and then the others can be spared."""
    if seen:
        last = Reading(seen[-1][0], seen[-1][1].record)
        gained = Counts(news([last], now))
        counted = Counts.sum(entry.gained for _, entry in seen)
        if list(counted) == last.counts and list(Counts.sum([counted, gained])) == now.counts:
            return gained
    return Counts(news([Reading(life, entry.record) for life, entry in seen], now))
