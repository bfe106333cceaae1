"""What a class file takes from a book, and what it then gives a receipt for."""

from classroom.classes.school_class import Member, SchoolClass
from classroom.records.receipts import receipts_of
from classroom.records.sections import ReadBook, Reply
from classroom.records.taking import take
from classroom.records.visit import Race
from mathmaze_core.pupils.ids import UNTITLED
from mathmaze_core.pupils.life import next_run
from mathmaze_core.pupils.receipt import receipt_for
from mathmaze_core.pupils.record import TOP_COUNT, Record
from mathmaze_core.saves.sections import JOURNEY

from ..devices import DAY

MARK = b"ours"
LIFE = next_run(b"", b"a life01")


def a_record(*answers_by_run, stars=b""):
    record = Record()
    for run, answers in enumerate(answers_by_run, 1):
        for _ in range(answers):
            record.count(0, run)
    record.own[JOURNEY] = stars
    return record.packed()


def read(klass, records, mark=MARK, life=LIFE, missed=0, races=(), told=None):
    return take(klass, [Reply((ReadBook(mark, "", life, missed, records, races),))], DAY, told)


def test_another_classes_book_is_never_taken_and_an_untitled_one_only_when_it_is_clear():
    klass, records = SchoolClass("2b", MARK), {1: a_record(1)}
    assert not read(klass, records, b"hers", told=True).own
    assert read(klass, records).own
    for number, (told, own) in enumerate([(None, False), (True, True), (None, True)]):
        life = next_run(b"", bytes([number]) * 8)
        assert read(klass, records, UNTITLED, life, told=told).own == own


def test_a_reading_is_kept_only_if_it_has_news():
    klass, race = SchoolClass("2b", MARK), Race(1, 1, 2)
    starred = {1: a_record(2, stars=b"\4")}
    for records, more, is_news in [
        ({1: a_record(2)}, {}, True),
        ({1: a_record(2)}, {"life": next_run(LIFE, b"......02")}, False),
        (starred, {}, True),
        (starred, {"life": next_run(LIFE, b"......02")}, False),
        (starred, {"races": (race,)}, True),
        (starred, {"missed": 1}, True),
        (starred, {"missed": 1, "races": (race,)}, False),
    ]:
        before, taken = len(klass.visits), read(klass, records, **more)
        assert (len(klass.visits) - before, taken.missed) == (is_news, more.get("missed", 0))


def test_answers_and_races_of_an_id_that_the_class_never_gave_are_not_taken():
    records = dict.fromkeys((40, 41, 42), a_record(1))
    races = (Race(1, 41, 40), Race(2, 40, 41), Race(50, 40, 42))
    klass = SchoolClass("2b", MARK, {42: Member(42)})
    taken = read(klass, records, races=races)
    assert (taken.answers, taken.unsure, klass.visits[0].races) == (2, 1, races[2:])
    taken = read(SchoolClass(), records, UNTITLED)
    assert (taken.answers, taken.unsure) == (1, 2)


def test_a_counter_at_its_top_is_told():
    record, klass = Record(), SchoolClass("2b", MARK)
    for count in (TOP_COUNT - 1, TOP_COUNT):
        record.counts[0] = count
        assert read(klass, {1: record.packed(), 2: a_record(1)}).full == (count == TOP_COUNT)


def test_after_a_restored_backup_the_same_bytes_can_be_new_answers():
    klass, record = SchoolClass("2b", MARK), a_record(3, 2)
    for mark, new in ((b"......aa", 5), (b"......bb", 2), (b"......aa", 0)):
        assert read(klass, {1: record}, life=next_run(LIFE, mark)).answers == new


def test_all_the_runs_since_a_restored_backup_count_and_a_late_reading_adds_nothing():
    klass, lost, life = SchoolClass("2b", MARK), next_run(LIFE, b"......aa"), LIFE
    for mark in (b"......bb", b"......cc", b"......dd"):
        life = next_run(life, mark)
    readings = [(lost, (3, 20)), (life, (3, 1, 2, 4)), (LIFE, (3,)), (lost, (3, 21))]
    gains = [read(klass, {1: a_record(*runs)}, life=life).answers for life, runs in readings]
    assert gains == [23, 7, 0, 1]


def test_the_receipt_is_for_the_fullest_of_all_that_was_read_in_any_order():
    klass, latest = SchoolClass("2b", MARK), {1: a_record(1, stars=b"\4"), 2: a_record(2)}
    read(klass, {1: a_record(1)})
    read(klass, {2: latest[2]}, missed=3)
    read(klass, {1: latest[1]})
    read(klass, {2: a_record(1)})
    assert receipts_of(klass) == [receipt_for(LIFE, 3, sorted(latest.items()))]


def test_two_copies_of_one_memory_that_take_turns_are_each_counted_in_full():
    klass, one, other = SchoolClass("2b", MARK), LIFE, LIFE
    for mark in b"abc":
        one, other = next_run(one, bytes([mark]) * 8), next_run(other, bytes([mark + 9]) * 8)
    readings = [(one, (3, 5, 6, 7)), (other, (3, 9, 1, 2)), (one, (3, 5, 6, 8))] * 2
    gains = [read(klass, {1: a_record(*runs)}, life=life).answers for life, runs in readings]
    assert gains == [21, 12, 1, 0, 0, 0]


def test_a_late_reading_does_not_make_the_next_one_count_twice():
    klass = SchoolClass("2b", MARK)
    records = a_record(5), a_record(2, stars=b"\1"), a_record(6, stars=b"\1")
    assert [read(klass, {1: record}).answers for record in records] == [5, 0, 1]
