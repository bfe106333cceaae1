import json
from pathlib import Path

import pytest

from classroom.classes import class_file
from classroom.classes.homework import progress
from classroom.classes.league import table
from classroom.records.receipts import receipts_of
from mathmaze_core.pupils.handout import handouts_in
from tests.running import TOP

from ..devices import answers_in, paste

CLASS = ("--class", "class.json")
DAMAGE = {
    "empty": lambda data: b"",
    "cut": lambda data: data[:-20],
    "a digit changed": lambda data: data.replace(b"[5,", b"[6,"),
    "other JSON": lambda data: b"[]",
    "a register": lambda data: "Мария".encode("cp1251"),
    "newer": lambda data: data.replace(b'"format":2', b'"format":3'),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_class_file_is_refused_and_left_as_it_is(report, handheld, saved, kind):
    report(saved(handheld({1: 5})), *CLASS)
    path = Path("class.json")
    path.write_bytes(damaged := DAMAGE[kind](path.read_bytes()))
    for sources in ([], [saved(handheld({2: 1}))]):
        said = report(*sources, *CLASS, status=2).err
        assert ("newer Math Maze" if kind == "newer" else "damaged") in said
    assert path.read_bytes() == damaged


def test_a_class_file_that_an_editor_has_saved_again_still_opens(report, handheld, saved):
    report(saved(handheld({1: 5})), *CLASS)
    path = Path("class.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2), "utf-16", newline="\r\n")
    assert report(*CLASS, "--json").answers == {1: 5}


def test_a_class_file_of_format_1_opens_whole_and_goes_on(report):
    fixtures = TOP / "tests" / "fixtures"
    Path("class.json").write_bytes((fixtures / "class_format_1.json").read_bytes())
    for sources in ([], [fixtures / "records_format_1.txt"]):
        pupils = report(*sources, *CLASS, "--json").pupils.values()
        keys = ("pupil", "name", "answers", "right", "hints", "stars")
        assert [tuple(row[key] for key in keys) for row in pupils] == [
            (1, "Мария Иванова", 212, 206, 2, 5),
            (40, None, 3, 3, 0, 0),
        ]
        first = next(iter(pupils))
        assert list(first["slips"].values()) == [1] * 6
        assert first["skills"]["subtract-across-ten"] == {"tries": 5, "successes": 1}


def test_a_class_file_of_format_1_has_one_mark_before_and_after_it_is_saved():
    data = (TOP / "tests/fixtures/class_format_1.json").read_bytes()
    klass = class_file.parse(data)
    assert class_file.parse(class_file.packed(klass)) == klass == class_file.parse(data)


def test_a_huge_file_is_refused_without_being_read(report):
    with Path("class.json").open("wb") as file:
        file.truncate(class_file.MOST_BYTES + 1)
    assert "over 10 MB" in report(*CLASS, status=2).err


def test_the_present_formats_stay_as_they_were_first_written():
    fixtures = TOP / "tests/fixtures"
    klass = class_file.load(fixtures / "class_format_2.json")
    assert answers_in(klass) == {"Мария": 4, "José": 1}
    assert (progress(klass, klass.tasks[0]), table(klass)[0].won) == ({1: 2, 2: 1}, 1)
    assert paste(klass, (fixtures / "records_format_2.txt").read_text()).answers == 0
    [handed] = handouts_in((fixtures / "handout_format_1.bin").read_bytes())
    assert (handed.mark, handed.task_goal, handed.numbers()) == (klass.mark, 5, [1, 2])
    assert handed.receipts == b"".join(receipts_of(klass))
