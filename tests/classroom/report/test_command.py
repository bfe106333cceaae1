import csv
from pathlib import Path

import pytest
from openpyxl import load_workbook

from classroom.classes import class_file
from mathmaze_core.journey.progress import Progress
from mathmaze_core.pupils.answer import KINDS, OFF_BY_ONE, SIGN, SLIPS, UNFINISHED
from mathmaze_core.saves.sections import JOURNEY

CLASS = ("--class", "class.json")


def saved(handheld, name="records.txt", encoding="utf-8"):
    Path(name).write_bytes(handheld.text().encode(encoding))
    return name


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
        **{"level": 2, "needs": None, "tables": {}, "left": False, "group": 2},
    }
    assert list(pupils) == [7, 12] and pupils[12]["name"] is None


def test_a_stage_solved_on_two_handhelds_gives_its_best_stars_once(report, handheld):
    for name, stars in (("a", {1: 3, 2: 1, 5: 1}), ("b", {1: 2, 2: 2, 3: 1, 60: 3})):
        one, journey = handheld({4: 1}), Progress(b"")
        for stage in stars.items():
            journey.record(*stage)
        record = one.record(4)
        record.own[JOURNEY] = journey.pack()
        one.keep(4, record)
        saved(one, name)
    assert report("a", "b", "--json").pupils[4]["stars"] == 3 + 2 + 1 + 1 + 3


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
        (("records.txt", "--out", "r.pdf"), "cannot write .pdf"),
        (("records.txt", "--sample"), "simulated"),
        (("records.txt", "--sheet", "2b"), "--names"),
        (("--names", "names.csv", "--lines", "3-1"), "not numbers"),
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


def test_a_new_list_keeps_each_record_with_its_child_and_a_leaver_gets_no_advice(report, handheld):
    Path("names").write_text("Anna\nBen\nCara")
    report(saved(handheld({1: 21, 2: 22, 3: 23})), "--names", "names")
    Path("names").write_text("Name;Notes\nAnna;\nBella;Asthma\nBen;")
    rows = report("--names", "names", "--json").pupils.values()
    assert [(row["name"], row["answers"], row["level"], row["left"]) for row in rows] == [
        ("Anna", 21, 3, False),
        ("Ben", 22, 3, False),
        ("Cara", 23, None, True),
    ]
    assert "Cara" not in report().out


def test_flags_settle_an_unclear_register(report, handheld):
    Path("names").write_bytes("Jo Hale;;;\n7;Łucja;Żak;Asthma\n9;Ben;Li;".encode("cp1250"))
    flags = [
        "--lines",
        "2-3",
        "--name-columns",
        "2,3",
        "--number-column",
        0,
        "--code-page",
        "cp1250",
    ]
    pupils = report(saved(handheld({1: 1, 2: 1})), "--names", "names", *flags, "--json").pupils
    assert [row["name"] for row in pupils.values()] == ["Łucja Żak", "Ben Li"]


def test_the_spreadsheet_has_the_languages_headings_and_names_stay_text(report, handheld):
    names = ["=1+1", "{=1}", "http://example.org", "<r><t>x</t></r>", "_x0041_ Мария"]
    Path("names").write_text("".join(f"{n}\t{name}\n" for n, name in enumerate(names, 1)), "utf-8")
    one = saved(handheld({n: n for n in range(1, 6)}))
    report(one, "--names", "names", "--out", "r.XLSX", "--language", "bg")
    heading, *rows = load_workbook("r.XLSX").active.rows
    assert [cell.value for cell in heading[:4]] == ["№", "Име", "Отговори", "Верни"]
    assert heading[-1].value == "Изваждане на двуцифрени числа: верни"
    assert [(row[1].value.strip(), row[1].data_type) for row in rows] == [(n, "s") for n in names]
    assert [(row[0].value, row[2].value, row[14].value) for row in rows] == [
        (n, n, n) for n in range(1, 6)
    ]


OUTPUTS = [
    ("report", "--out", "r.html"),
    ("report", "--out", "r.xlsx"),
    ("report", "--csv", "r.csv"),
    ("report", "--parents", "r.pdf"),
    ("worksheet", "--code", 1, "--rounds", 1, "--out", "r.pdf"),
    ("cards", "--out", "r.pdf"),
]


@pytest.mark.parametrize("run", OUTPUTS, ids=lambda run: f"{run[0]} {run[-1]}")
def test_an_output_replaces_only_an_earlier_one_of_ours(report, handheld, run):
    command, *flags = run
    report(saved(handheld({1: 1})), *CLASS, "--out", "edited.xlsx")
    load_workbook("edited.xlsx").save("edited.xlsx")
    out = Path(flags[-1])
    others = [Path(name).read_bytes() for name in ("class.json", "records.txt", "edited.xlsx")]
    for other in (*others, b"pupil,name\n1,Anna", b"<!DOCTYPE html><p>Mine", b"%PDF-1.4 mine"):
        out.write_bytes(other)
        assert "did not make" in report(*CLASS, *flags, command=command, status=2).err
        assert out.read_bytes() == other
    out.write_bytes(b"")
    report(*CLASS, *flags, command=command)
    first = out.read_bytes()
    report(*CLASS, *flags, command=command)
    assert first == out.read_bytes() != b""


def test_the_sample_says_that_it_is_simulated_and_has_every_part(report):
    said = report("--sample", "--out", "r.html", "--certificates", "c.pdf").out
    assert said.startswith("Sample class (simulated)") and "Try this" in said
    assert "(simulated)" in Path("r.html").read_text("utf-8") and Path("c.pdf").exists()
    assert not class_file.default_path().exists()
