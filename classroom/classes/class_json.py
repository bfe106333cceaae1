"""A class as JSON's values, and back. Whatever makes no sense raises an error."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import date
from typing import Any

from mathmaze_core.maze.levels import LEVELS
from mathmaze_core.pupils.ids import LAST_ID, MARK_BYTES
from mathmaze_core.pupils.life import MARKS_AT, MOST_PUPILS
from mathmaze_core.pupils.record import COUNTERS, TOP_COUNT
from mathmaze_core.pupils.release_2 import old_record
from mathmaze_core.saves.reader import check

from ..records.counts import Counts
from ..records.visit import Entry, Race, Visit
from .enrolling import LONGEST_TITLE
from .homework import KINDS, LAST_TASK, MOST_TO_DO
from .register.rows import clean
from .school_class import Fixture, League, Member, SchoolClass, Task

Json = dict[str, Any]


def body_of(klass: SchoolClass) -> Json:
    return {
        "title": klass.title,
        "mark": klass.mark.hex(),
        "pupils": [asdict(member) for member in klass.everyone.values()],
        "readings": [_reading_of(visit) for visit in klass.visits],
        "takes_untitled": klass.takes_untitled,
        "tasks": [asdict(task) | {"day": task.day.isoformat()} for task in klass.tasks],
        "last_task": klass.last_task,
        "league": klass.league and asdict(klass.league),
        "desk": klass.desk,
    }


def _reading_of(visit: Visit) -> Json:
    pupils = {str(pupil): _entry_of(one) for pupil, one in visit.entries.items()}
    reading = {"date": visit.day.isoformat(), "life": visit.life.hex(), "pupils": pupils}
    more = {"races": visit.races, "missed": visit.missed}
    return reading | {key: value for key, value in more.items() if value}


def _entry_of(entry: Entry) -> tuple[str, tuple[int, ...]]:
    """The zeros at the end are left out."""
    return entry.packed.hex(), entry.gained[: len(bytes(map(bool, entry.gained)).rstrip(b"\0"))]


def class_of(body: Json) -> SchoolClass:
    klass = SchoolClass(clean(body["title"]), bytes.fromhex(body["mark"]), desk=dict(body["desk"]))
    check(len(klass.mark) == MARK_BYTES and any(klass.mark) and len(klass.title) <= LONGEST_TITLE)
    for one in body["pupils"]:
        pupil, name = _whole(one["id"], 1, LAST_ID), one["name"] and clean(one["name"])
        level = _whole(one["level"], 0, len(LEVELS))
        klass.everyone[pupil] = Member(pupil, name or None, bool(one["left"]), level)
    _add_readings(klass, body["readings"], bytes)
    klass.takes_untitled = bool(body["takes_untitled"])
    klass.last_task = _whole(body["last_task"], 0, LAST_TASK)
    for one in body["tasks"]:
        number, amount = _whole(one["number"], 1, LAST_TASK), _whole(one["amount"], 1, MOST_TO_DO)
        check(one["kind"] in KINDS)
        day = date.fromisoformat(one["day"])
        klass.tasks.append(Task(number, one["kind"], amount, day, dict(one["settings"])))
    klass.league = _league(klass, **body["league"]) if body["league"] else None
    return klass


def class_of_format_1(body: Json, mark: bytes) -> SchoolClass:
    klass = SchoolClass(mark=mark, takes_untitled=True)
    for number, name in body["names"].items():
        klass.everyone[int(number)] = Member(int(number), clean(name))
    _add_readings(klass, body["readings"], lambda data: old_record(data).packed())
    check(len(mark) == MARK_BYTES and all(1 <= pupil <= MOST_PUPILS for pupil in klass.everyone))
    return klass


def _add_readings(klass: SchoolClass, readings: list[Json], of: Callable[[bytes], bytes]) -> None:
    for one in readings:
        life, entries = bytes.fromhex(one["life"]), {}
        check(len(life) >= MARKS_AT)
        for key, (record, gained) in one["pupils"].items():
            pupil, counts = _whole(int(key), 1, LAST_ID), gained + [0] * (COUNTERS - len(gained))
            check(len(counts) == COUNTERS and type(sum(counts)) is int)
            check(0 <= min(counts) <= max(counts) <= TOP_COUNT)
            entries[pupil] = Entry(of(bytes.fromhex(record)), Counts(counts))
            if pupil not in klass.everyone:
                klass.everyone[pupil] = Member(pupil)
        races = tuple(Race(*map(int, race)) for race in one.get("races", ()))
        missed = _whole(one.get("missed", 0), 0, 0xFFFF)
        klass.visits.append(Visit(date.fromisoformat(one["date"]), life, entries, races, missed))


def _league(klass: SchoolClass, rounds: list[list[Json]], drawn_at: list[int]) -> League:
    league = League([[Fixture(**one) for one in fixtures] for fixtures in rounds], drawn_at)
    for fixtures, first in zip(league.rounds, drawn_at, strict=True):
        for fixture in fixtures:
            check(type(first) is int and isinstance(fixture.race, int | None))
            check(fixture.one in klass.everyone and fixture.other in klass.everyone)
            check(fixture.winner in (0, fixture.one, fixture.other))
    return league


def _whole(number: object, least: int, most: int) -> int:
    if type(number) is not int or not least <= number <= most:
        raise ValueError
    return number
