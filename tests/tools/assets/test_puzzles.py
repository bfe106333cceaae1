"""A brute force confirms all 180 puzzles, and what docs/journey.md says of each world."""

import hashlib
import json
from functools import cache
from itertools import accumulate, pairwise

import pytest

from classroom.puzzles import shipped
from classroom.puzzles.paths import parse_path
from mathmaze_core.journey.lessons import lessons_in
from mathmaze_core.journey.proven import FIRST_STAGES
from tools.assets.stages import lessons, maker
from tools.cli.main import main

from . import brute_force as brute
from .printed_stages import PUZZLES, of_stage, of_world

FIELDS = ("world", "stage", "puzzle", "grid", "target", "card", *brute.TWISTS, "solution")
RELEASED = "1e67acaba05cce3c99c9675d50d36587d2387df4ae43b1aa2f0657bb55a61f33"


@cache
def _winners(place):
    return brute.winners(PUZZLES[place])


def winners(puzzle):
    return _winners(PUZZLES.index(puzzle))


def terms(puzzle):
    return winners(puzzle)[puzzle["solution"]]


def numbers(puzzle):
    return [number for row in puzzle["grid"] for number in row]


def test_released_puzzles_stay():
    text = json.dumps([[puzzle[field] for field in FIELDS] for puzzle in PUZZLES])
    assert hashlib.sha256(text.encode()).hexdigest() == RELEASED


def test_the_file_is_what_the_tool_makes():
    assert shipped.pack(lessons.lessons(), maker.make()) == shipped.FILE.read_bytes()


def test_they_come_in_order_a_line_each(capsys):
    order = [((stage + 9) // 10, stage, number) for stage in range(1, 61) for number in (1, 2, 3)]
    assert [(p["world"], p["stage"], p["puzzle"]) for p in PUZZLES] == order
    assert main(["stages"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 180
    assert lines[0].startswith("World 1, stage 1, puzzle 1: any 3")
    assert lines[0].endswith("R+   2 + 1 = 3")


def test_no_grid_and_no_sum_repeats():
    assert len({str(puzzle["grid"]) for puzzle in PUZZLES}) == 180
    assert len({str(terms(puzzle)) for puzzle in PUZZLES}) == 180


@pytest.mark.parametrize("world, top", list(enumerate((10, 10, 20, 20, 20, 100), 1)))
def test_each_solution_is_fair_and_in_range_and_nothing_shorter_wins(world, top):
    for puzzle in of_world(world):
        assert max(accumulate(terms(puzzle))) <= top
        assert not brute.winners(puzzle, len(terms(puzzle)) - 2, fair=False)


@pytest.mark.parametrize("twist", brute.TWISTS)
def test_each_twist_bites_on_its_own(twist):
    twisted = [puzzle for puzzle in PUZZLES if puzzle[twist]]
    assert len(twisted) > 20
    for puzzle in twisted:
        assert brute.winners(brute.without(puzzle, twist), 6).keys() - winners(puzzle).keys()


@pytest.mark.parametrize("twist, stage", [("rocks", 24), ("key", 34), ("door", 36), ("steps", 41)])
def test_a_twist_comes_alone_first(twist, stage):
    assert next(puzzle["stage"] for puzzle in PUZZLES if puzzle[twist]) == stage
    for puzzle in of_stage(stage):
        assert (brute.twists(puzzle), puzzle["card"]) == ([twist], "green")


def test_the_red_card_comes_alone_first_and_bites():
    assert next(puzzle["stage"] for puzzle in PUZZLES if puzzle["card"] == "red") == 31
    for puzzle in of_stage(31):
        assert (brute.twists(puzzle), puzzle["card"]) == ([], "red")
        assert brute.winners(puzzle | {"card": "green"}).keys() > winners(puzzle).keys()


def test_whatever_is_new_has_a_lesson_that_is_right():
    def features(side, card, twists):
        return {side, card, *twists}

    known = set()
    for stage in range(1, 61):
        puzzle, lesson = of_stage(stage)[0], shipped.lessons().get(stage)
        new = features(len(puzzle["grid"]), puzzle["card"], brute.twists(puzzle)) - known
        known |= new
        assert bool(new) == bool(lesson), stage
        if new:
            twists = [twist for twist in brute.TWISTS if getattr(lesson, twist)]
            card = list(brute.DEMANDS)[lesson.card]
            assert new <= features(5 if lesson.grid[0] else 3, card, twists)
            assert lesson.fault(lesson.solution) is None
            assert lessons_in(lesson) >> FIRST_STAGES.index(stage) & 1


@pytest.mark.parametrize("world", range(1, 7))
def test_work_never_falls_in_a_world_and_rises_with_each_stage(world):
    puzzles = of_world(world)
    for puzzle in puzzles:
        assert puzzle["work"] == min(brute.work(puzzle, way) for way in winners(puzzle).values())
    for before, after in pairwise(puzzles):
        assert after["work"] >= before["work"] + (after["puzzle"] == 1)


def test_world_1_adds_two_numbers_to_ten():
    assert terms(PUZZLES[0]) == [2, 1]
    for puzzle in of_world(1):
        assert (len(puzzle["grid"]), puzzle["card"]) == (3, "any")
        assert [way[1] for way in winners(puzzle)] == ["+"]


def test_world_2_subtracts_on_the_small_grid_and_then_the_large():
    assert [len(puzzle["grid"]) for puzzle in of_world(2)] == [3] * 12 + [5] * 18
    assert {puzzle["card"] for puzzle in of_world(2)} == {"green"}


def test_world_3_crosses_ten():
    for puzzle in of_world(3):
        assert brute.tens_crossed(terms(puzzle))


def test_only_world_6_has_two_digit_cards_and_its_sums_use_them():
    for puzzle in PUZZLES:
        assert (max(numbers(puzzle)) > 9) == (puzzle["world"] == 6)
        assert (max(map(abs, terms(puzzle))) > 9) == (puzzle["world"] == 6)
        assert min(numbers(puzzle)) >= 1


@pytest.mark.parametrize("stage", (1, 12, 29, 40, 47, 50, 58))
def test_the_game_judges_every_path_as_the_brute_force_does(stage):
    for printed, (_, _, puzzle) in zip(
        of_stage(stage), shipped.puzzles(range(stage, stage + 1)), strict=True
    ):
        for letters, signed, places in brute.every_path(printed, 5, fair=False):
            if sum(signed) - printed["target"] in (0, 1):
                fault = puzzle.fault(parse_path(brute.text_of(letters, signed)))
                assert (fault is None) == brute.is_right(printed, signed, places)
