import json
from functools import partial
from pathlib import Path

import pytest

from classroom.classes.handing import handouts_of
from classroom.files.errors import UserError


@pytest.fixture
def change(report):
    Path("first").write_text("Anna\nBen\nCara")
    Path("second").write_text("Anna\nBella\nCara")
    return partial(report, "2b.json", command="class")


def test_it_prints_the_whole_list_with_what_changed(change):
    change("--title", "2b", "--names", "first")
    assert change("--names", "second", "--rename", 1, "Anna", "--level", 3, 4).out.splitlines() == [
        "2b: pupils: 3",
        "  1 Anna",
        "  2 Ben  (has left)",
        "  3 Cara  (level 4)",
        "  4 Bella  (is new)",
    ]
    assert json.loads(change("--rename", 4, "Белла", "--left", 1, "--json").out) == {
        "title": "2b",
        "pupils": [
            {"pupil": number, "name": name, "left": number < 3}
            for number, name in enumerate(["Anna", "Ben", "Cara", "Белла"], 1)
        ],
    }


def test_a_newcomer_gets_none_of_another_childs_answers(report, change, handheld, saved):
    report(saved(handheld({2: 5})), "--names", "first")
    Path("second").write_text("Anna\nBella\nBen\nCara")
    assert report("--names", "second", "--json").pupils[2]["name"] == "Ben"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--left", 9), "no pupil 9"),
        (("--rename", "Ben", 2), "not a number"),
        (("--rename", 2, " "), "a name has"),
        (("--level", 2, 6), "no level 6"),
        (("--title", "x" * 41), "at most 40"),
        (("--title", "new", "--names", "others"), "not in this class"),
        (("--left", 1, "--names", "first"), "still has Anna"),
    ],
)
def test_a_refusal_changes_nothing(change, arguments, cause):
    Path("others").write_text("Xavier\nYana\nAnna")
    change("--names", "first")
    before = Path("2b.json").read_bytes()
    assert cause in change(*arguments, status=2).err
    assert Path("2b.json").read_bytes() == before


def test_it_makes_no_file_unasked_and_replaces_no_register(report, change):
    assert "no class file" in change(status=2).err and not Path("2b.json").exists()
    assert "not a class file" in report("first", "--title", "2b", command="class", status=2).err
    assert Path("first").read_text() == "Anna\nBen\nCara"


@pytest.mark.parametrize(
    ("files", "cause"),
    [("aa", "same class"), ("ab", "own title"), ("abc", "one class or two"), ("c", "no pupils")],
)
def test_classes_that_a_device_cannot_be_handed(report, change, files, cause):
    for name, flags in (("a", "--names first"), ("b", "--names second"), ("c", "--title c")):
        report(name, *flags.split(), command="class")
    with pytest.raises(UserError, match=cause):
        handouts_of([Path(name) for name in files])
