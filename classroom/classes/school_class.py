"""A class: its title and mark, its pupils, and all that has been read from its devices."""

import secrets
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from mathmaze_core.pupils.ids import MARK_BYTES, number_of
from mathmaze_core.pupils.life import LIFE_BYTES

from ..files.errors import UserError
from ..records.visit import Entry, Visit


@dataclass
class Member:
    id: int
    name: str | None = None  # None if only a record has told of them
    left: bool = False
    level: int = 0  # that the teacher has set, or 0

    @property
    def number(self) -> int:
        return number_of(self.id)


@dataclass
class Task:
    """A piece of homework."""

    number: int
    kind: str  # cards or stages
    amount: int
    day: date
    settings: dict[str, int | str] = field(default_factory=dict)


@dataclass
class Fixture:
    one: int
    other: int
    winner: int = 0
    race: int | None = None  # the place in the class's races of the one that was played for it


@dataclass
class League:
    rounds: list[list[Fixture]] = field(default_factory=list)
    # For each round, how many of the class's races had been read when it was drawn.
    drawn_at: list[int] = field(default_factory=list)


def _new_mark() -> bytes:
    return (1 + secrets.randbelow(256**MARK_BYTES - 1)).to_bytes(MARK_BYTES)


@dataclass
class SchoolClass:
    title: str = ""
    mark: bytes = field(default_factory=_new_mark)
    everyone: dict[int, Member] = field(default_factory=dict)  # by id
    visits: list[Visit] = field(default_factory=list)  # in the order in which they were added
    takes_untitled: bool = False  # its devices have known it only by MATHMAZE_CLASS_SIZE
    tasks: list[Task] = field(default_factory=list)
    last_task: int = 0  # no later task may take up an earlier one's number
    league: League | None = None
    desk: dict[str, Any] = field(default_factory=dict)  # what the desk remembers, as JSON

    @property
    def pupils(self) -> list[Member]:
        """The latest holder of each number, in order."""
        holders = {member.number: member for _, member in sorted(self.everyone.items())}
        return [holders[number] for number in sorted(holders)]

    @property
    def present(self) -> list[Member]:
        return [member for member in self.pupils if not member.left]

    def member(self, number: int) -> Member:
        for member in self.pupils:
            if member.number == number:
                return member
        raise UserError(f"the class has no pupil {number}", "no_such_pupil", (number,))

    def lessons(self, member: Member) -> list[tuple[date, bytes, Entry]]:
        """The day, the life's mark and the entry of each reading of a pupil, the oldest first."""
        own = [visit for visit in self.visits if member.id in visit.entries]
        own.sort(key=lambda visit: visit.day)
        return [(visit.day, visit.life[:LIFE_BYTES], visit.entries[member.id]) for visit in own]

    def visits_to(self, life: bytes) -> list[Visit]:
        mark = life[:LIFE_BYTES]
        return [visit for visit in self.visits if visit.life.startswith(mark)]
