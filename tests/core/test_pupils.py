"""Slips, kinds of step, a record's bytes, and what a reading adds to the earlier ones."""

import copy
import random

import pytest

from classroom.records.reply import DamagedReplyError, read_reply
from mathmaze_core.pupils.answer import KINDS, RIGHT, SIGN, SLIPS, kinds_of, slip_of
from mathmaze_core.pupils.life import LIFE_TAG, PUPIL_TAG, next_run, runs_of
from mathmaze_core.pupils.news import Reading, news
from mathmaze_core.pupils.record import COUNTERS, FAILURES, OUTCOMES, SUCCESSES, TOP_COUNT, Record
from mathmaze_ui.reply import reply_lines


@pytest.mark.parametrize(
    ("terms", "at_edge", "target", "card", "slip"),
    [
        ([5, 3], False, 8, 1, "unfinished"),
        ([5, 3, 2], True, 10, 1, "too-few-subtractions"),
        ([5, 3, -2], True, 6, 2, "too-few-subtractions"),
        ([5, 3, -2], True, 6, 1, "other"),
        ([5, 3, 2], True, 6, 1, "sign"),
        ([5, 3, -2], True, 10, 1, "sign"),
        ([9, 5, -2], True, 2, 1, "sign"),
        ([4, 3, 1], True, 0, 0, "other"),
        ([5, 3, -2], True, 7, 1, "off-by-one"),
        ([5, 3, -2], True, 5, 1, "off-by-one"),
        ([5, 3, -2], True, 16, 1, "off-by-ten"),
        ([5, 3, -2], True, 2, 1, "other"),
    ],
)
def test_a_slip_is_the_first_that_fits(terms, at_edge, target, card, slip):
    assert SLIPS[slip_of(terms, at_edge, target, card) - 1] == slip


def test_a_step_crosses_a_ten_only_if_one_lies_between_its_totals():
    for total in range(-25, 45):
        for term in [*range(-25, 0), *range(1, 26)]:
            low, high = sorted([total, total + term])
            across = any(number % 10 == 0 for number in range(low + 1, high))
            size = "two-digit" if abs(term) > 9 else "across-ten" if across else "within-ten"
            name = f"{'add' if term > 0 else 'subtract'}-{size}"
            assert kinds_of([total, term]) == 1 << KINDS.index(name)
    assert kinds_of([5, 3, 4, -2]) == 0b001011


def test_a_try_succeeds_if_its_total_is_right_and_an_unfinished_path_is_none():
    record = Record()
    for outcome in range(OUTCOMES):
        record.count(outcome, 1, 0b000010)
    assert (record.numbers[SUCCESSES + 1], record.numbers[FAILURES + 1]) == (2, 4)
    assert record.answers() == 7


def test_a_full_record_stops_counting_and_stays_small():
    record = Record()
    record.numbers[:COUNTERS] = [TOP_COUNT - 1] * COUNTERS
    record.journey = b"\xff" * 20
    record.count(RIGHT, 9999, 63)
    full = record.packed()
    record.count(SIGN, 9999, 63)
    assert record.packed() == full and len(full) <= 68
    assert (Record(full).numbers, Record(full).journey) == (record.numbers, record.journey)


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
        return Reading(self.life, self.record.packed())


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


def a_reply():
    handheld = Handheld(random.Random(1))
    handheld.run(random.Random(2), 30)
    sections = {LIFE_TAG: handheld.life, PUPIL_TAG + 40: handheld.record.packed()}
    return sections, "\r\n".join(reply_lines(sections.get))


def test_a_reply_is_read_out_of_a_noisy_console():
    sections, text = a_reply()
    status = "\x1b]0;🐍code.py | 10.0.0\x1b\\"
    reply = read_reply(f"{text[:40]}\r\nHello\r\n{text[:50]}{status}{text[50:]}\r\n{text[:30]}")
    assert (reply.life, reply.records) == (sections[LIFE_TAG], {40: sections[PUPIL_TAG + 40]})
    assert read_reply("\n".join(reply_lines({}.get))).records == {}


def test_a_reply_that_is_cut_or_changed_is_never_believed():
    _, text = a_reply()
    for at, letter in enumerate(text):
        assert read_reply(text[:at]) is None
        if letter not in "\r\n":
            try:
                assert read_reply(text[:at] + "01"[letter == "0"] + text[at + 1 :]) is None
            except DamagedReplyError as error:
                assert "checksum" in str(error)
