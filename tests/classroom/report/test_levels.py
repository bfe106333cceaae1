from datetime import timedelta
from itertools import product
from random import Random

import pytest

from classroom.classes import class_file
from classroom.records.simulated import SimulatedHandheld
from classroom.records.taking import take
from classroom.report.findings import Findings
from classroom.report.groups import groups_of, three_groups
from classroom.report.levels import next_levels
from classroom.report.sample.term import FIRST_DAY
from mathmaze_core.pupils.record import PRACTISED
from tests.running import TOP

from .classes import given, taught

EVEN = given(28, other=12)


def test_a_level_follows_the_latest_results():
    first = {1: given(19, other=1), 2: given(14, other=6), 3: given(8, other=12), 4: given(5)}
    first |= {5: (5, given(30)), 6: (1, given(2, other=20)), 7: given(50), 8: (2, given(20), 15)}
    assert list(Findings(taught(first, {7: (3, given(9, other=7))})).advice.values()) == [
        *[(3, "up"), (2, "stay"), (1, "down"), (2, "early")],
        *[(5, "stay"), (1, "stay"), (3, "stay"), (2, "stay")],
    ]


@pytest.mark.parametrize(
    ("games", "advice"),
    [
        ([(2, given(22)), (4, given(other=1))], (3, "up")),
        ([(4, given(other=20)), (1, given(1))], (3, "down")),
        ([(2, given(5)), (4, given(other=1))], (2, "early")),
        ([(1, given(10)), (3, given(11))], (3, "early")),
        ([(4, given(2)), (0, given(40))], (4, "early")),
        ([(1, given(40)), (3, given(8, other=8))], (3, "stay")),
        ([(3, given(other=30)), (2, given(20)), (3, given(3))], None),
    ],
)
def test_answers_count_at_the_level_where_they_were_given(games, advice):
    apart = Findings(taught(*({1: game} for game in games))).advice[1]
    assert apart == (advice or (3, "up"))
    # One reading does not tell in which order a level's answers came.
    assert Findings(taught({1: games})).advice[1] == (advice or (2, "down"))


def test_answers_that_release_2_counted_at_no_level_advise_no_step():
    klass = class_file.load(TOP / "tests" / "fixtures" / "class_format_1.json")
    found = Findings(klass)
    assert found.pupils[0].total.right > 200
    assert found.advice[1].why in ("early", "practice")


def test_practice_and_the_journey_give_a_level_too():
    klass = taught({2: (0, given(3))}, names={3: "Absent"}, stars={2: {25: 3}})

    def practise(handheld, level, answers, week):
        handheld.switch_on()
        handheld.count(1, level, answers)
        record = handheld.record(1)
        record.notes[PRACTISED] = 4 + 6
        handheld.keep(1, record)
        take(klass, [handheld.reply()], FIRST_DAY + timedelta(weeks=week))
        return Findings(klass).advice

    one, emptied = (SimulatedHandheld(Random(seed), klass.mark) for seed in (5, 6))
    assert practise(one, 3, given(6), 0) == {1: (4, "practice"), 2: (2, "journey"), 3: (2, "new")}
    assert practise(one, 4, given(4, other=16), 1)[1] == (3, "down")
    assert practise(emptied, 3, given(10, other=6), 2)[1] == (3, "stay")


def test_the_teachers_level_wins_and_a_leaver_gets_none():
    klass = taught({1: given(30), 2: given(30), 3: given(30)})
    klass.member(1).level, klass.member(3).left = 1, True
    assert next_levels(klass) == {1: 1, 2: 3}
    assert [group.pupils for group in three_groups(klass)] == [[1], [], [2]]


def matched(*levels):
    found = Findings(taught({pupil: (level, EVEN) for pupil, level in enumerate(levels, 1)}))
    pairs = [(one.level, {p.number: goal for p, goal in one.goals}) for one in found.matches]
    return pairs, [pupil.number for pupil in found.unmatched]


def test_neighbours_are_paired_and_the_weaker_needs_fewer_cards():
    pairs = [(1, {1: 5, 6: 5}), (4, {2: 3, 4: 5}), (2, {3: 5, 5: 5, 7: 5})]
    assert matched(1, 4, 2, 5, 2, 1, 2) == (pairs, [])
    assert matched(2) == ([], [1])


def test_pupils_advised_two_levels_apart_are_no_pair():
    found = Findings(taught({1: given(20), 2: given(9, other=11)}))
    assert [advice.level for advice in found.advice.values()] == [3, 1] and found.matches == []


def test_every_pair_agrees_with_its_pupils_levels():
    for levels in product((1, 2, 3, 5), repeat=4):
        pairs, alone = matched(*levels)
        assert sorted(alone + [pupil for _, goals in pairs for pupil in goals]) == [1, 2, 3, 4]
        for level, goals in pairs:
            own = [levels[pupil - 1] for pupil in goals]
            assert level == min(own) >= max(own) - 1
            assert list(goals.values()) == [5 if one == max(own) else 3 for one in own]


@pytest.mark.parametrize(
    ("levels", "groups"),
    [
        ([2, 2, 2], {1: [], 2: [1, 2, 3], 3: []}),
        ([5, 1, 3], {1: [2], 3: [3], 5: [1]}),
        ([1, 2, 2, 3, 3, 4], {1: [1], 2: [2, 3], 3: [4, 5, 6]}),
        ([1, 2, 4, 4, 5, 5], {1: [1, 2], 4: [3, 4], 5: [5, 6]}),
        ([], {1: [], 2: [], 3: []}),
    ],
)
def test_there_are_three_groups_and_nobody_is_above_their_level(levels, groups):
    assert dict(groups_of(dict(enumerate(levels, 1)))) == groups
