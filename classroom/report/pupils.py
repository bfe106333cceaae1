"""Each pupil's share of a class's history, whichever handhelds it came from."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import groupby, zip_longest
from typing import NamedTuple

from mathmaze_core.journey.progress import STAGES, Progress
from mathmaze_core.maze.levels import LEVELS
from mathmaze_core.pupils.life import LIFE_BYTES

from ..classes.school_class import SchoolClass
from ..records.counts import Counts

# About a term. What a child has since outgrown should not be held against them.
RECENT_ANSWERS = 200


class Sitting(NamedTuple):
    """What a pupil did on one handheld between two readings."""

    day: date
    counts: Counts
    level: int  # of its last answer; 0 if the pupil has only been on the journey
    practice_level: int  # 0 unless the pupil practised


@dataclass
class Pupil:
    number: int
    name: str | None
    sittings: list[Sitting] = field(default_factory=list)  # the oldest first
    journeys: set[bytes] = field(default_factory=set)

    @cached_property
    def total(self) -> Counts:
        return Counts.sum(self.days.values())

    @cached_property
    def days(self) -> dict[date, Counts]:
        by_day = groupby(self.sittings, lambda sitting: sitting.day)
        parts = {day: [sitting.counts for sitting in part] for day, part in by_day}
        return {day: Counts.sum(part) if part[1:] else part[0] for day, part in parts.items()}

    @cached_property
    def recent(self) -> Counts:
        return Counts.sum(sitting.counts for sitting in self.latest(RECENT_ANSWERS))

    @cached_property
    def stage_stars(self) -> dict[int, int]:
        """The best stars of each solved stage. Solving one again elsewhere adds none."""
        best: dict[int, int] = {}
        # A byte stands for its own stages, so a few journeys can carry every byte that was seen.
        seen = map(set, zip_longest(*self.journeys, fillvalue=0))
        for journey in map(Progress, map(bytes, zip_longest(*seen, fillvalue=0))):
            for stage in filter(journey.solved, range(1, STAGES + 1)):
                best[stage] = max(best.get(stage, 0), journey.stars(stage))
        return best

    @property
    def stars(self) -> int:
        return sum(self.stage_stars.values())

    def latest(self, answers: int) -> list[Sitting]:
        """The fewest last sittings that hold that many answers, or else all of them."""
        start = len(self.sittings)
        while start and answers > 0:
            start -= 1
            answers -= self.sittings[start].counts.answers
        return self.sittings[start:]


def pupils_of(history: SchoolClass) -> list[Pupil]:
    """Everyone who has played or is in the register, by number."""
    pupils = {one.id: Pupil(one.number, one.name) for one in history.pupils}
    practice: dict[tuple[bytes, int], int] = {}
    for visit in sorted(history.visits, key=lambda visit: visit.day):
        for number, entry in visit.entries.items():
            pupil = pupils.get(number) or pupils.setdefault(number, Pupil(number, None))
            pupil.journeys.add(entry.journey)
            if any(entry.gained):
                now, where = entry.practice, (visit.life[:LIFE_BYTES], number)
                reached = now % 6 if now != practice.get(where) else 0
                practice[where] = now
                level = min(entry.level, len(LEVELS))
                pupil.sittings.append(Sitting(visit.day, entry.gained, level, reached))
    return [pupils[number] for number in sorted(pupils)]
