"""What a reading adds to the earlier ones."""

import copy
import random

import pytest

from classroom.records.news import Reading, news
from mathmaze_core.pupils.life import next_run, runs_of
from mathmaze_core.pupils.record import OUTCOMES, Record


class Handheld:
    """One pupil's record on a handheld, with a list of what it truly holds."""

    def __init__(self, luck):
        self.life, self.record, self.held = b"", Record(), []
        self.run(luck, 0)

    def run(self, luck, answers):
        self.life = next_run(self.life, luck.randbytes(8))
        for _ in range(answers):
            self.answer(luck)

    def answer(self, luck):
        outcome = luck.choice([0, 0, 0, 1, 2, 3, 4, 5, 6])
        self.record.count(outcome, runs_of(self.life), luck.randrange(64))
        self.held.append(luck.random())

    def read(self):
        return Reading(self.life, Record(self.record.packed()))


def total_of(readings):
    gains = [news(readings[:at], reading) for at, reading in enumerate(readings)]
    assert min(map(min, gains)) >= 0
    return [sum(column) for column in zip(*gains, strict=True)]


@pytest.mark.parametrize("seed", range(20))
def test_readings_in_any_order_and_twice_over_count_each_answer_once(seed):
    luck = random.Random(seed)
    handheld, readings = Handheld(luck), []
    for _ in range(40):
        handheld.run(luck, luck.randrange(3))
        readings += [handheld.read()] * (luck.random() < 0.15)
        handheld.answer(luck)
    readings = [*readings, handheld.read()] * 2
    luck.shuffle(readings)
    assert total_of(readings) == handheld.read().counts


@pytest.mark.parametrize("seed", range(60))
def test_a_memory_set_back_takes_nothing_away_and_its_new_answers_count(seed):
    luck = random.Random(seed)
    handheld = Handheld(luck)
    handheld.run(luck, luck.randrange(1, 9))
    backup = copy.deepcopy(handheld)
    read_at_backup = [handheld.read()] * (seed % 2)
    for _ in range(luck.randrange(3)):
        handheld.answer(luck)
    for _ in range(luck.randrange(3)):
        handheld.run(luck, luck.randrange(1, 9))
    at_backup = backup.read().counts
    backup.run(luck, luck.randrange(1, 20))
    total = total_of([*read_at_backup, *[handheld.read(), backup.read()] * 2])
    assert sum(total[:OUTCOMES]) == len({*handheld.held, *backup.held})
    if read_at_backup:
        both = zip(handheld.read().counts, backup.read().counts, at_backup, strict=True)
        assert total[:OUTCOMES] == [one + two - shared for one, two, shared in both][:OUTCOMES]


@pytest.mark.parametrize("idle_runs", [0, 20, 254, 255, 256, 300])
def test_a_pupil_who_has_not_used_a_handheld_for_long_is_not_counted_again(idle_runs):
    luck = random.Random(idle_runs)
    handheld = Handheld(luck)
    handheld.run(luck, 5)
    first = handheld.read()
    for answers in [0] * idle_runs + [3]:
        handheld.run(luck, answers)
    assert total_of([first, handheld.read()]) == handheld.read().counts
