"""A teacher's own puzzles: her text, the ways that it counts, and the set that devices get."""

import itertools
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classroom.puzzles.notation import grid_rows
from classroom.puzzles.own.packing import pack
from classroom.puzzles.own.review import EXAMPLE, packed_set, review
from mathmaze_core.maze.own_set import MOST_GRIDS, MOST_SET_BYTES, MOST_TARGETS, puzzles_in
from tools.cli.main import main

from ..core.topic_force import routes

SMALL = "3 1 4\n1 5 9\n2 6 8\n"
CLEAN = SMALL + "= 6, 4 -, 45 *\n"
ROWS = [[305, 120, 999, 7, 64], [48, 888, 250, 0, 512], [730, 86, 400, 175, 9]]
ROWS += [[11, 640, 93, 300, 28], [222, 5, 461, 70, 100]]
LARGE = "\n".join(" ".join(map(str, row)) for row in ROWS) + "\n"


def test_the_set_holds_her_grids_and_targets_in_order():
    puzzles = puzzles_in(packed_set(CLEAN + LARGE + "= 234 green\n= 216 red"))
    assert [(target, card) for _, target, card, _ in puzzles] == [
        (6, 0), (4, 1), (45, 3), (234, 1), (216, 2),
    ]  # fmt: skip
    assert grid_rows(puzzles[2][0]) == [[3, 1, 4], [1, 5, 9], [2, 6, 8]]
    assert grid_rows(puzzles[4][0]) == ROWS
    assert review(EXAMPLE).packed


@pytest.mark.parametrize(
    "text",
    [
        "3 1 4/1 5 9/2 6 8 = 6 4- 45x",
        "Mine\r\n# 3\r\n\r\n 3\t1\t4\r\n1\t5\t9 # mid\r\n2\t6\t8\r\n=6\r\n= 4 – ; 45 ×.",
        '3;1;4;\n1;5;9;\n2;6;8;\n;;;\nZiele;6;"4 -";45 ·',
        "3.0,1.0,4.0\n1,5,9\n2,6,8\nTargets: 6 any, 4 GREEN, 45 times",
        "| 3 | 1 | 4 |\n|---|---|---|\n| 1 | 5 | 9 |\n| 2 | 6 | 8 |\nЦели: 6, 4 −, 45 х",
        "\u200e3\u00a01\u00a04\n1 5 9\n2 6 8\n→ 6, 4-, 45*",
    ],
)
def test_as_people_type_it(text):
    assert packed_set(text) == packed_set(CLEAN)


@pytest.mark.parametrize(
    ("text", "key", "details"),
    [
        ("", "empty", ()),
        ("Week 3\n" + CLEAN, "line", ("1", "Week 3")),
        ("3 1 4 1\n", "row", ("1", "4")),
        ("3 1 4\n1 5\n2 6 8\n= 6", "row", ("2", "2")),
        ("3 1 4\n1 5 9\n= 6", "rows", ("1",)),
        (CLEAN.replace("9", "1000"), "number", ("2", "1000")),
        (CLEAN.replace("9", "-9"), "number", ("2", "-9")),
        (SMALL + "= 6-14", "number", ("4", "6-14")),
        (SMALL + "= 6 -4", "number", ("4", "-4")),
        (SMALL + CLEAN, "no_targets", ("1",)),
        (SMALL + "=\n" + CLEAN, "no_targets", ("1",)),
        ("= 6\n" + CLEAN, "no_grid", ("1",)),
        ("0 0 0 0 0/0 1 1 1 0/0 1 1 1 0/0 1 1 1 0/0 0 0 0 0 = 2", "rim", ("1",)),
        (SMALL + "= 6, 99, 14", "unmade", ("4", "99")),
        (SMALL + "= 26 --", "unmade", ("4", "26 --")),
        (CLEAN * (MOST_GRIDS + 1), "too_many", ()),
        (SMALL + "= " + "6 " * (MOST_TARGETS + 1), "too_many", ()),
        ("#" * 30_000, "too_long", ()),
    ],
)
def test_a_problem_is_named(text, key, details):
    found = review(text)
    assert [(one.key, one.details) for one in found.problems] == [(f"puzzles_{key}", details)]
    assert not found.packed


def test_the_ways_are_those_that_a_brute_force_counts():
    counted = {}
    for letters, places in routes(5, 6):
        first, *numbers = [ROWS[row][column] for row, column in places]
        for signs in itertools.product((1, -1), repeat=len(letters)):
            terms = [sign * number for sign, number in zip(signs, numbers, strict=True)]
            totals = list(itertools.accumulate(terms, initial=first))
            if min(totals) >= 0 and totals[-1] <= 999 and -1 in signs:
                counted[totals[-1]] = counted.get(totals[-1], 0) + 1
    (grid,) = review(LARGE + "= 234 -").grids
    assert grid.possible["green"] == counted and grid.targets[0].ways == counted[234]
    assert grid.targets[0].example == "400 − 175 + 9 = 234"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text("0123456789  \n\n=-/x:#,a٣", max_size=12), st.integers(0, len(CLEAN)))
def test_any_text_is_reviewed_and_what_is_packed_can_be_won(typed, at):
    found = review(CLEAN[:at] + typed + CLEAN[at:])
    assert bool(found.problems) != bool(found.packed and puzzles_in(found.packed))


def test_a_cut_or_forged_set_is_refused_and_the_largest_fits():
    data = packed_set(CLEAN)
    grid, target, card, path = puzzles_in(data)[2]
    forged = [pack([(grid, target + 1, card, path)], 3), pack([(grid, target, card, path)], 2)]
    forged += [pack([(grid, target, 7, path)], 3), pack([(grid, 5, 0, b"")], 3), pack([], 2)]
    for bad in [*forged, *(data[:cut] for cut in range(len(data)))]:
        with pytest.raises(ValueError, match="not a set"):
            puzzles_in(bad)
    grids = [(n, *[999] * 24) for n in range(MOST_GRIDS)]
    assert len(pack([(grid, 0, 0, bytes(6)) for grid in grids for _ in "123"], 2)) == MOST_SET_BYTES


def test_a_command_refuses_a_target_by_name_and_reads_any_encoding(tmp_path, capsys):
    file, out = tmp_path / "mine.txt", tmp_path / "sheet.pdf"
    file.write_text(SMALL + "Цели: 6, 99", "cp1251")
    assert main(["worksheet", "--puzzles", str(file), "--out", str(out)]) == 2
    assert "line 4: the target 99 cannot be made" in capsys.readouterr().err and not out.exists()
    file.write_text(CLEAN, "utf-16")
    assert main(["worksheet", "--puzzles", str(file), "--out", str(out)]) == 0


def test_solve_and_check_take_her_grids(capsys):
    for grid in (SMALL, LARGE):
        assert main(["solve", grid, "--json"]) == 0
        rows = json.loads(capsys.readouterr().out)
        possible = review(grid + "= 0").grids[0].possible
        assert {(row["card"], row["target"]) for row in rows} == {
            (card, target) for card in possible for target in possible[card]
        }
        for row in rows[:: len(rows) // 4]:
            flags = ["--target", str(row["target"]), "--card", row["card"]]
            assert main(["check", grid, *flags, "--path", row["solution"]]) == 0
        capsys.readouterr()


@pytest.mark.parametrize("path", ["D+ R* U/", "D+ R× U÷", "d+ r· u:", "D+/Rx/U/", "+D *R /U"])
def test_check_reads_each_way_to_write_the_signs(path, capsys):
    flags = ["--target", "8", "--card", "divide", "--path", path]
    assert main(["check", "3 1 4/1 5 9/2 4 8", *flags]) == 0
    assert "(5 + 4) * 8 / 9 = 8" in capsys.readouterr().out
    assert main(["check", "3 1 4/1 5 9/2 4 8", *flags, "--topic", "times"]) == 2
