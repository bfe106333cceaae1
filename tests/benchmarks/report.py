"""The rows of `mathmaze report`."""

import json
import random
import statistics
import subprocess
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from classroom.classes import class_file
from classroom.classes.school_class import Member, SchoolClass
from classroom.records.counts import Counts
from classroom.records.simulated import SimulatedHandheld
from classroom.records.visit import Entry, Visit
from classroom.report.sample.children import child
from mathmaze_core.journey.progress import STAGES, Progress
from mathmaze_core.pupils.life import MOST_PUPILS
from mathmaze_core.saves.sections import JOURNEY

from ..emulator import cable
from ..emulator.device import Device
from ..emulator.test_class import a_full_class
from ..running import COMMAND

_DATES = 200
_FEW_DATES = 60  # ten times as many must still fit a class file
_RUNS = 5


def lessons(dates):
    """A full class's klass, and its five handhelds with one more lesson on them."""
    chance = random.Random(1)
    pupils = range(1, MOST_PUPILS + 1)
    answers = {n: [child(chance, 3, False).answer() for _ in range(30)] for n in pupils}
    klass = SchoolClass(everyone={n: Member(n, f"Pupil number {n}") for n in pupils})
    handhelds = [SimulatedHandheld(chance, klass.mark) for _ in range(5)]
    for left in range(dates, -1, -1):
        chance.shuffle(handhelds)
        for place, handheld in enumerate(handhelds):
            handheld.switch_on()
            entries = {}
            for pupil in pupils[place::5]:
                before = handheld.record(pupil).counts
                handheld.count(pupil, 3, chance.sample(answers[pupil], 8))
                record = handheld.record(pupil)
                journey = Progress(record.own.get(JOURNEY, b""))
                journey.record(STAGES - (STAGES - 1) * left // dates, 2)
                record.own[JOURNEY] = journey.pack()
                handheld.keep(pupil, record)
                gains = [new - old for new, old in zip(record.counts, before)]
                entries[pupil] = Entry(record.packed(), Counts(gains))
            if left:
                day = date.today() - timedelta(left)
                klass.visits.append(Visit(day, handheld.reply().books[0].life, entries))
    return klass, handhelds


def _seconds(dates):
    klass, handhelds = lessons(dates)
    packed, times = class_file.packed(klass), []
    with tempfile.TemporaryDirectory() as folder:
        sources = [f"{place}.txt" for place in range(len(handhelds))]
        for source, handheld in zip(sources, handhelds):
            Path(folder, source).write_text(handheld.text())
        flags = ["--class", "class.json", "--out", "report.html", "--csv", "report.csv"]
        for _ in range(_RUNS):
            Path(folder, "class.json").write_bytes(packed)
            began = time.perf_counter()
            run = subprocess.run(
                [*COMMAND, "report", *sources, *flags], cwd=folder, capture_output=True, check=True
            )
            times.append(time.perf_counter() - began)
            assert run.stderr.count(b"new answers: 64") == len(sources)
    return statistics.median(times)


def desktop():
    """Seconds for the whole command, and how many times longer it takes for ten times the dates."""
    return _seconds(_DATES), _seconds(10 * _FEW_DATES) / _seconds(_FEW_DATES)


def reading_seconds():
    """On the emulator's clock, for forty records as large as they get, in the middle of a race."""
    race = Device("play", nvm=a_full_class()[1], language="en", code=7)
    with race, tempfile.TemporaryDirectory() as folder:
        race.until("search")
        race.ask("hand_over()")
        result, ms = cable.report(race, Path(folder))
    assert len(json.loads(result.stdout)) == MOST_PUPILS
    return ms / 1000
