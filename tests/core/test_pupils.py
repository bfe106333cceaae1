"""Slips, kinds of step, and a record's bytes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom.records.counts import Counts
from classroom.report.sample.children import walked
from mathmaze_core.journey.progress import STAGES, Progress
from mathmaze_core.pupils.answer import (
    KINDS,
    RIGHT,
    SIGN,
    SLIPS,
    TABLE_BITS,
    TOPIC_KINDS,
    kinds_of,
    slip_of,
)
from mathmaze_core.pupils.record import (
    COUNTERS,
    FAILURES,
    OUTCOMES,
    SUCCESSES,
    TOP_COUNT,
    TOP_NOTE,
    Record,
)
from mathmaze_core.pupils.stars import best_stars
from mathmaze_core.pupils.tallies import pack_tallies, tallies_in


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
    assert SLIPS[slip_of(*walked(terms), at_edge, target, card) - 1] == slip


def test_a_step_crosses_a_ten_only_if_one_lies_between_its_totals():
    for total in range(-25, 45):
        for term in [*range(-25, 0), *range(1, 26)]:
            low, high = sorted([total, total + term])
            across = any(number % 10 == 0 for number in range(low + 1, high))
            size = "two-digit" if abs(term) > 9 else "across-ten" if across else "within-ten"
            name = f"{'add' if term > 0 else 'subtract'}-{size}"
            assert kinds_of(*walked([total, term])) == 1 << KINDS.index(name)
    assert kinds_of(*walked([5, 3, 4, -2])) == 0b001011


def test_a_try_succeeds_if_its_total_is_right_and_an_unfinished_path_is_none():
    record = Record()
    for outcome in range(OUTCOMES):
        record.count(outcome, 1, 0b000010)
    assert (record.counts[SUCCESSES + 1], record.counts[FAILURES + 1]) == (2, 4)
    assert record.answers() == 7


def test_each_kind_of_step_and_each_times_table_is_counted_apart():
    record, kinds = Record(), KINDS + TOPIC_KINDS
    for bit in range(TABLE_BITS + 11):
        for outcome in [RIGHT] * bit + [SIGN]:
            record.count(outcome, 1, 1 << bit)
    counts = Counts(Record(record.packed()).counts[:COUNTERS])
    assert [(counts.successes(kind), counts.failures(kind)) for kind in kinds] == [
        (bit, 1) for bit in range(len(kinds))
    ]
    assert counts.tables() == {table: (TABLE_BITS + table + 1, 1) for table in range(2, 11)}
    assert Counts.sum([]).tables() == {}


def test_a_full_record_stops_counting():
    record = Record()
    record.counts[:COUNTERS] = [TOP_COUNT - 1] * COUNTERS
    record.own = {4: b"\xff" * 20, 5: b"\0"}
    record.count(RIGHT, 9999, 63)
    full = record.packed()
    record.count(SIGN, 9999, 63)
    assert record.packed() == full
    assert Record(full).packed() == full
    assert (Record(full).counts, Record(full).own[5]) == (record.counts, b"\0")


def test_counters_that_a_later_release_adds_are_kept():
    record = Record()
    record.counts += [0] * 20 + [300]
    again = Record(record.packed())
    again.count(RIGHT, 1)
    assert Record(again.packed()).counts[COUNTERS + 20] == 300


def test_a_tally_takes_one_bit_and_three_for_each_digit():
    bits = "0" + "1000" + "1110" + "1001000" + "1111110" + "1101001000"
    assert pack_tallies([0, 1, 4, 5, 20, 22, 0, 0]) == int(bits[::-1], 2).to_bytes(4, "little")


@given(st.lists(st.integers(0, 5) | st.integers(0, TOP_NOTE)))
def test_tallies_read_back(numbers):
    assert tallies_in(pack_tallies(numbers), len(numbers)) == numbers


@pytest.mark.parametrize(
    "data", [b"\0", b"\x10\1", b"\x28" + b"\xff" * 5, b"\x84\x10" + bytes(256)]
)
def test_bytes_that_are_no_record_are_refused(data):
    with pytest.raises(ValueError):
        Record(data)


@given(st.binary(max_size=20), st.binary(max_size=20))
def test_two_journeys_join_to_each_stages_best(one, other):
    journeys = [Progress(data) for data in (one, other, best_stars(one, other))]
    for stage in range(1, STAGES + 1):
        *parts, best = [(journey.solved(stage), journey.stars(stage)) for journey in journeys]
        assert best == max(parts)
