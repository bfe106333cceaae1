"""Each pupil's share of a class's readings, whichever devices they came from."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, reduce
from itertools import groupby, zip_longest
from typing import NamedTuple

from mathmaze_core.journey.progress import STAGES, Progress, world_of
from mathmaze_core.maze.levels import LEVELS
from mathmaze_core.pupils.stars import best_stars

from ..classes.school_class import Member, SchoolClass
from ..records.counts import Counts

# About a term. What a child has since outgrown should not be held against them.
RECENT_ANSWERS = 200
MOST_STARS = 3  # a stage


class Session(NamedTuple):
    """What a pupil did on one device between two readings."""

    day: date
    counts: Counts
    last_level: int  # of their latest answer there outside the journey, or 0
    practice_level: int  # 0 unless the pupil practised


@dataclass
class Pupil:
    number: int
    name: str | None
    set_level: int  # by the teacher, or 0
    journey: bytes = b""  # each stage's best stars on any device
    sessions: list[Session] = field(default_factory=list)  # the oldest first

    @property
    def played(self) -> bool:
        return bool(self.sessions or self.journey)

    @cached_property
    def total(self) -> Counts:
        return Counts.sum(self.days.values())

    @cached_property
    def days(self) -> dict[date, Counts]:
        by_day = groupby(self.sessions, lambda session: session.day)
        parts = {day: [session.counts for session in part] for day, part in by_day}
        return {day: Counts.sum(part) if part[1:] else part[0] for day, part in parts.items()}

    @cached_property
    def recent(self) -> Counts:
        return Counts.sum(session.counts for session in self.latest(RECENT_ANSWERS))

    @cached_property
    def stage_stars(self) -> dict[int, int]:
        done = Progress(self.journey)
        return {stage: done.stars(stage) for stage in filter(done.solved, range(1, STAGES + 1))}

    @property
    def worlds(self) -> dict[int, list[int]]:
        """The stars of each world's solved stages."""
        by_world = groupby(self.stage_stars, world_of)
        return {world: [self.stage_stars[stage] for stage in part] for world, part in by_world}

    @property
    def stars(self) -> int:
        return sum(self.stage_stars.values())

    def latest(self, answers: int) -> list[Session]:
        """The fewest last sessions that hold that many answers, or else all of them."""
        start = len(self.sessions)
        while start and answers > 0:
            start -= 1
            answers -= self.sessions[start].counts.answers
        return self.sessions[start:]


def pupils_of(klass: SchoolClass) -> list[Pupil]:
    """Those who are in the class now, by number."""
    return [pupil_of(klass, member) for member in klass.present]


def pupil_of(klass: SchoolClass, member: Member) -> Pupil:
    lessons = klass.lessons(member)
    # A byte stands for its own stages, so a few journeys can carry every byte that was seen.
    seen = map(set, zip_longest(*{entry.journey for _, _, entry in lessons}, fillvalue=0))
    journey = reduce(best_stars, map(bytes, zip_longest(*seen, fillvalue=0)), b"")
    pupil, practice = Pupil(member.number, member.name, member.level, journey), dict[bytes, int]()
    for day, life, entry in lessons:
        if any(entry.gained):
            # A device carries a pupil's practice over into a new life of its records.
            before = [practice[life]] if life in practice else list(practice.values())
            reached = 0 if entry.practice in before else entry.practice % 6
            practice[life] = entry.practice
            pupil.sessions.append(
                Session(day, entry.gained, min(entry.level, len(LEVELS)), reached)
            )
    return pupil


def main_level(counts: Counts) -> int:
    """The level at which most of those answers were given, or 0 if the records do not say."""
    most, level = max((counts.at_level(level).answers, -level) for level in LEVELS)
    return -level if most else 0
