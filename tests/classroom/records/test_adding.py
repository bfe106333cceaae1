"""Each answer is added to the class file once."""

import subprocess
from pathlib import Path

from classroom.classes import class_file
from mathmaze_core.pupils.record import TOP_COUNT
from tests.running import COMMAND

CLASS = ("--class", "class.json")


def test_answers_add_up_over_handhelds_and_days_and_nothing_counts_twice(report, handheld, saved):
    one, two = handheld({1: 3, 2: 1}), handheld({1: 4})
    first = report(saved(one, "a"), "./a", saved(two, "b"), "--date", "2025-09-15", "--json")
    assert first.answers == {1: 7, 2: 1}
    before = class_file.default_path().read_bytes()
    assert report("a", "b", "--json").answers == {1: 7, 2: 1}
    assert class_file.default_path().read_bytes() == before
    one.switch_on()
    one.count(2, 2, [(0, 1)] * 5)
    assert report(saved(one, "later", "utf-16"), "a", "--json").answers == {1: 7, 2: 6}
    days = [str(visit.day) for visit in class_file.load(class_file.default_path()).visits]
    assert days[:2] == ["2025-09-15"] * 2 and days[2] > days[1]


def test_a_handheld_that_was_cleared_takes_nothing_away(report, handheld, saved):
    one = handheld({1: 5})
    report(saved(one))
    one.sections.clear()
    assert report(saved(one), "--json").answers == {1: 5}
    one.switch_on()
    one.count(1, 2, [(0, 1)] * 2)
    assert report(saved(one), "--json").answers == {1: 7}
    assert report("--json").answers == {1: 7}


def test_a_copied_memory_adds_only_what_was_played_on_the_copy(report, handheld, saved):
    one, copy = handheld({1: 5}), handheld()
    copy.sections.update(one.sections)
    total = 5
    for which, count in ((one, 4), (copy, 2), (one, 1), (copy, 6)):
        which.switch_on()
        which.count(1, 2, [(0, 1)] * count)
        total += count
        assert report(saved(which), "--json").answers == {1: total}


def test_a_write_that_fails_leaves_the_old_class_file(report, handheld, saved, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    report(saved(handheld({1: 5})), *CLASS)
    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in report(saved(handheld({2: 1})), *CLASS, status=2).err
    assert report(*CLASS, "--json").answers == {1: 5}


def test_reports_at_the_same_time_lose_nothing(report, handheld, saved):
    sources = [saved(handheld({pupil: pupil}), f"{pupil}.txt") for pupil in range(1, 5)]
    runs = [subprocess.Popen([*COMMAND, "report", source, *CLASS]) for source in sources]
    assert [run.wait() for run in runs] == [0] * 4
    assert report(*CLASS, "--json").answers == {1: 1, 2: 2, 3: 3, 4: 4}


def test_a_full_record_is_named(report, handheld, saved):
    one = handheld({1: 1})
    record = one.record(1)
    record.counts[0] = TOP_COUNT
    one.keep(1, record)
    assert "a record is full" in report(saved(one)).err


def test_a_class_takes_only_its_own_and_names_a_source_that_has_none(report, handheld, saved):
    Path("names").write_text("Anna\nBen")
    report("class.json", "--title", "2b", "--names", "names", command="class")
    ours = handheld({2: 3}, mark=class_file.load(Path("class.json")).mark)
    theirs, untitled = handheld({1: 1}, mark=b"2a..", title="2a"), handheld({1: 2})
    sources = saved(ours, "ours"), saved(theirs, "theirs"), saved(untitled, "untitled")
    result = report(*sources, *CLASS, "--json", status=2)
    assert result.answers == {2: 3}
    assert 'theirs: FAILED: it holds only the records of another class, "2a"' in result.err
    assert "untitled: FAILED: it holds only the records of a class with no title" in result.err
    report("theirs", "--class", "mistyped.json", status=2)
    assert not Path("mistyped.json").exists()
    assert report("untitled", "--untitled", *CLASS, "--json").answers == {1: 2, 2: 3}
    untitled.count(1, 2, [(0, 1)])
    assert report(saved(untitled), *CLASS, "--json").answers == {1: 3, 2: 3}
