"""One reading of one book of records, as the class file keeps it."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from mathmaze_core.pupils.record import LEVEL, PRACTISED, Record
from mathmaze_core.saves.sections import JOURNEY

from .counts import Counts

# The desk opens the class file anew for each click, and this is most of that work.
_unpacked = lru_cache(20_000)(Record)


@dataclass
class Entry:
    """One pupil's record as a device gave it, and how much of it had not been counted before."""

    packed: bytes
    gained: Counts

    def __post_init__(self) -> None:
        """Raises ValueError for bytes that are no record."""
        self.record = _unpacked(self.packed)
        self.level = self.record.notes[LEVEL]
        self.practice = self.record.notes[PRACTISED]
        self.journey = self.record.own.get(JOURNEY, b"")


class Race(NamedTuple):
    place: int  # among its book's races, from 1
    winner: int
    loser: int


class Visit(NamedTuple):
    """It lists only the pupils whose records had changed, by id, and only the new races."""

    day: date
    life: bytes
    entries: dict[int, Entry]
    races: tuple[Race, ...] = ()
    missed: int = 0  # the answers for which the device had had no room
