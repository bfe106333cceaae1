import csv
import json
import subprocess
from pathlib import Path

import pytest

from classroom.classes import class_file
from mathmaze_core.journey.progress import Progress
from mathmaze_core.pupils.answer import KINDS, OFF_BY_ONE, SIGN, SLIPS, UNFINISHED
from mathmaze_core.pupils.life import PUPIL_TAG
from mathmaze_core.pupils.record import Record
from tests.running import COMMAND, TOP

CLASS = ("--class", "class.json")


def saved(handheld, name="records.txt", encoding="utf-8"):
    Path(name).write_bytes(handheld.text().encode(encoding))
    return name


def answers(result):
    return {number: row["answers"] for number, row in result.pupils.items()}


def test_json_has_each_pupil_who_has_played(report, handheld):
    one = handheld({7: 2})
    one.count(7, 2, [(SIGN, 0b1001), (SIGN, 0b1000), (OFF_BY_ONE, 2), (UNFINISHED, 1)], hints=3)
    one.count(12, 1, [(0, 1)])
    Path("names.txt").write_text("7,Мария\n8,Absent", encoding="utf-8")
    pupils = report(saved(one), "--names", "names.txt", "--json").pupils
    tries = dict(zip(KINDS, [(3, 2), (1, 0), (0, 0), (2, 0), (0, 0), (0, 0)], strict=True))
    assert pupils[7] == {
        **{"pupil": 7, "name": "Мария", "answers": 6, "right": 2, "hints": 3, "stars": 0},
        "slips": dict.fromkeys(SLIPS, 0) | {"sign": 2, "off-by-one": 1, "unfinished": 1},
        "skills": {kind: {"tries": n, "successes": k} for kind, (n, k) in tries.items()},
        **{"level": 2, "needs": None},
    }
    assert list(pupils) == [7, 12] and pupils[12]["name"] is None


def test_answers_add_up_over_handhelds_and_days_and_nothing_counts_twice(report, handheld):
    one, two = handheld({1: 3, 2: 1}), handheld({1: 4})
    first = report(saved(one, "a"), "./a", saved(two, "b"), "--date", "2025-09-15", "--json")
    assert answers(first) == {1: 7, 2: 1}
    before = class_file.default_path().read_bytes()
    assert answers(report("a", "b", "--json")) == {1: 7, 2: 1}
    assert class_file.default_path().read_bytes() == before
    one.switch_on()
    one.count(2, 2, [(0, 1)] * 5)
    assert answers(report(saved(one, "later", "utf-16"), "a", "--json")) == {1: 7, 2: 6}
    days = [str(visit.day) for visit in class_file.load(class_file.default_path()).visits]
    assert days[:2] == ["2025-09-15"] * 2 and days[2] > days[1]


def test_a_handheld_that_was_cleared_takes_nothing_away(report, handheld):
    one = handheld({1: 5})
    report(saved(one))
    one.sections.clear()
    assert answers(report(saved(one), "--json")) == {1: 5}
    one.switch_on()
    one.count(1, 2, [(0, 1)] * 2)
    assert answers(report(saved(one), "--json")) == {1: 7}
    assert answers(report("--json")) == {1: 7}


def test_a_copied_memory_adds_only_what_was_played_on_the_copy(report, handheld):
    one, copy = handheld({1: 5}), handheld()
    copy.sections = dict(one.sections)
    total = 5
    for which, count in ((one, 4), (copy, 2), (one, 1), (copy, 6)):
        which.switch_on()
        which.count(1, 2, [(0, 1)] * count)
        total += count
        assert answers(report(saved(which), "--json")) == {1: total}


def test_a_stage_solved_on_two_handhelds_gives_its_best_stars_once(report, handheld):
    for name, stars in (("a", {1: 3, 2: 1, 5: 1}), ("b", {1: 2, 2: 2, 3: 1, 60: 3})):
        one, journey = handheld({4: 1}), Progress(b"")
        for stage in stars.items():
            journey.record(*stage)
        one.sections[PUPIL_TAG + 4] += journey.pack()
        saved(one, name)
    assert report("a", "b", "--json").pupils[4]["stars"] == 3 + 2 + 1 + 1 + 3


def test_a_full_record_is_named(report, handheld):
    one = handheld({1: 1})
    record = Record(one.sections[PUPIL_TAG + 1])
    record.numbers[0] = 16383
    one.sections[PUPIL_TAG + 1] = record.packed()
    assert "a record is full" in report(saved(one)).err


def test_names_are_remembered_until_another_register_comes(report, handheld):
    Path("names").write_text("Anna\nBen")
    assert "1 Anna to 2 Ben" in report("--names", "names").err
    assert report(saved(handheld({2: 1})), "--json").pupils[2]["name"] == "Ben"
    Path("names").write_text("Anna")
    assert report("--names", "names", "--json").pupils[2]["name"] is None


def test_a_bad_source_is_named_and_the_rest_are_read(report, handheld):
    text = handheld({1: 1}).text()
    Path("cut").write_text(text[:-8])
    Path("changed").write_text(text.replace("mathmaze 1 01", "mathmaze 1 02"))
    Path("register").write_text("Anna")
    odd, record = handheld({1: 1}), Record()
    record.numbers[0] = 20_000
    odd.sections[PUPIL_TAG + 1] = record.packed()
    bad = {"cut": "cut short", "changed": "checksum", "register": "--names", "gone": "no such"}
    bad[saved(odd, "odd")] = "not a handheld's"
    result = report(*bad, saved(handheld({2: 3})), "--json", "--out", "r.html", status=2)
    assert answers(result) == {2: 3} and Path("r.html").exists()
    for name, cause in bad.items():
        assert cause in next(line for line in result.err.splitlines() if line.startswith(name))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "no class file"),
        (("--all",), "found no handheld"),
        (("gone",), "could not read 1 of 1"),
        (("records.txt", "--names", "gone"), "cannot read gone"),
        (("records.txt", "--out", "gone/r.html"), "cannot write"),
        (("records.txt", "--out", "class.json"), "would overwrite"),
        (("records.txt", "--csv", "records.txt"), "would overwrite"),
        (("--names", "names.csv", "--csv", "./names.csv"), "would overwrite"),
        (("records.txt", "--out", "r", "--csv", "r"), "would overwrite"),
        (("records.txt", "--date", "15.09.2025"), "not a date"),
        (("records.txt", "--date", "2999-01-01"), "has not come yet"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(report, handheld, arguments, cause):
    saved(handheld({1: 1}))
    Path("names.csv").write_text("Anna")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert cause in report(*CLASS, *arguments, status=2).err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


DAMAGE = {
    "empty": lambda data: b"",
    "cut": lambda data: data[:-20],
    "a digit changed": lambda data: data.replace(b"[5,", b"[6,"),
    "other JSON": lambda data: b"[]",
    "a register": lambda data: "Мария".encode("cp1251"),
    "newer": lambda data: data.replace(b'"format":1', b'"format":2'),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_class_file_is_refused_and_left_as_it_is(report, handheld, kind):
    report(saved(handheld({1: 5})), *CLASS)
    path = Path("class.json")
    path.write_bytes(damaged := DAMAGE[kind](path.read_bytes()))
    for sources in ([], [saved(handheld({2: 1}))]):
        said = report(*sources, *CLASS, status=2).err
        assert ("newer Math Maze" if kind == "newer" else "damaged") in said
    assert path.read_bytes() == damaged


def test_a_class_file_that_an_editor_has_saved_again_still_opens(report, handheld):
    report(saved(handheld({1: 5})), *CLASS)
    path = Path("class.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2), "utf-16", newline="\r\n")
    assert answers(report(*CLASS, "--json")) == {1: 5}


def test_a_write_that_fails_leaves_the_old_class_file(report, handheld, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    report(saved(handheld({1: 5})), *CLASS)
    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in report(saved(handheld({2: 1})), *CLASS, status=2).err
    assert answers(report(*CLASS, "--json")) == {1: 5}


def test_reports_at_the_same_time_lose_nothing(report, handheld):
    sources = [saved(handheld({pupil: pupil}), f"{pupil}.txt") for pupil in range(1, 5)]
    runs = [subprocess.Popen([*COMMAND, "report", source, *CLASS]) for source in sources]
    assert [run.wait() for run in runs] == [0] * 4
    assert answers(report(*CLASS, "--json")) == {1: 1, 2: 2, 3: 3, 4: 4}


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


def test_no_name_is_a_formula_in_csv(report, handheld):
    names = ["=1+1", "+1", "-2+3", "@SUM(A1)", "Ann;=1+1", "Мария-Яна", 'O"Neil, Jo']
    Path("names").write_text("".join(f"{n}\t{name}\n" for n, name in enumerate(names, 1)), "utf-8")
    one = handheld(dict.fromkeys(range(1, 8), 2))
    pupils = report(saved(one), "--names", "names", "--csv", "r.csv", "--json").pupils
    assert [row["name"] for row in pupils.values()] == names
    assert Path("r.csv").read_bytes().startswith(b"\xef\xbb\xbfpupil,name,answers,")
    rows = list(csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines()))
    guarded = ["'=1+1", "'+1", "'-2+3", "'@SUM(A1)", "Ann;'=1+1", *names[5:]]
    assert [row["name"] for row in rows] == guarded
    assert {(row["right"], row["sign"], row["add-within-ten-tries"]) for row in rows} == {
        ("2", "0", "2")
    }
