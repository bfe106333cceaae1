import pytest

from classroom.records.counts import Counts
from classroom.records.history import Entry
from mathmaze_core.pupils.record import LEVEL, PRACTICE, Record


@pytest.mark.parametrize("least", [0, 110, 16370])
def test_an_entry_reads_a_record_as_the_handheld_does(least):
    record = Record()
    record.numbers = [least + place for place in range(len(record.numbers))]
    numbers = record.packed()
    entry = Entry(numbers + b"\x7c\n\x05", Counts())
    assert (entry.level, entry.practice) == (least + LEVEL, least + PRACTICE)
    assert entry.journey == b"\x7c\n\x05"
    with pytest.raises(ValueError):
        Entry(numbers[:-1], Counts())
