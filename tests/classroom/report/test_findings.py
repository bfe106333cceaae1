import random
from collections import Counter
from datetime import timedelta
from math import comb

import pytest

from classroom.records.history import History
from classroom.report import odds
from classroom.report.chance import FITS_A_GUESS
from classroom.report.findings import Findings
from mathmaze_core.journey.progress import Progress
from mathmaze_core.maze.levels import LEVELS
from mathmaze_core.pupils.answer import OFF_BY_TEN, OTHER, RIGHT, SIGN, SLIPS, slip_of
from mathmaze_core.pupils.life import PUPIL_TAG
from mathmaze_core.pupils.record import PRACTISED, Record

from .classroom import FIRST_DAY, any_sum, table
from .trial import FIRST_UNSEEN_SEED, trial

WITHIN, ACROSS = 0b001001, 0b011001  # as kinds of step: the second also subtracts across a ten


def given(right=0, kinds=WITHIN, **wrong):
    outcomes = {"sign": SIGN, "ten": OFF_BY_TEN, "other": OTHER}
    slips = [(outcomes[slip], kinds) for slip, count in wrong.items() for _ in range(count)]
    return [(RIGHT, kinds)] * right + slips


@pytest.fixture
def lessons(handheld):
    """The findings after some lessons. Each maps pupils to answers, or to (level, answers)."""

    def run(*days):
        history, one = History(), handheld()
        for week, day in enumerate(days):
            for pupil, played in day.items():
                one.count(pupil, *(played if isinstance(played, tuple) else (2, played)))
            history.add(one.reply(), FIRST_DAY + timedelta(weeks=week))
        return Findings(history)

    return run


def named(found):
    return {
        topic: [pupil and pupil.number for pupil, _ in group]
        for topic, group in found.groups.items()
    }


def test_nine_in_ten_planted_weaknesses_are_named_and_at_most_one_in_twenty_others():
    seen = trial(range(FIRST_UNSEEN_SEED, FIRST_UNSEEN_SEED + 25))
    assert seen["planted"] == 150 and seen["others"] == 600
    assert seen["named for it"] >= 0.9 * seen["planted"]
    assert seen["others named"] <= seen["others"] / 20
    assert seen["whole class"] == 0


def test_a_few_pupils_are_not_named_for_want_of_classmates_to_compare():
    seen = trial(range(FIRST_UNSEEN_SEED, FIRST_UNSEEN_SEED + 25), size=4, planted=0)
    assert seen["others named"] <= seen["others"] / 20 == 5


@pytest.mark.parametrize("level", LEVELS)
def test_the_table_of_chance_is_what_guessing_gives(level):
    chance, fits = random.Random(level), Counter()
    while fits.total() < 4000:
        grid, cards = table(level, chance.randrange(200))
        card, targets = chance.choice(cards)
        terms, target = any_sum(chance, level, grid), chance.choice(targets)
        if sum(terms) != target:
            fits[SLIPS[slip_of(terms, True, target, card) - 1]] += 1
    for slip, shares in FITS_A_GUESS.items():
        assert fits[slip] / 4000 == pytest.approx(shares[level - 1], abs=0.025)


def test_the_odds_are_the_textbook_ones():
    assert odds.of_share(8, 10, 0.5) == pytest.approx(56 / 1024)
    assert odds.of_share(2, 2, 0.5, ratio=3) == pytest.approx(0.75**2)
    assert odds.of_split(4, 4, 0, 4, 1) == pytest.approx(1 / comb(8, 4))
    assert odds.of_split(1, 1, 0, 1, 3) == pytest.approx(0.75)
    assert odds.of_share(0, 16383, 0.2) == pytest.approx(1)


def test_a_pattern_needs_enough_answers_and_more_than_chance(lessons):
    found = lessons(
        {
            1: given(12, sign=7),
            2: given(20, sign=12, other=3),
            3: given(60, sign=8, other=30),  # as often as a guess fits
            4: given(190, sign=6),  # too seldom to matter
            5: given(30, other=3) + given(8, ACROSS, other=14),
            6: given(8, other=30),
            7: given(2, sign=10),
        }
    )
    assert named(found) == {"subtract-across-ten": [5], "sign": [2, 7], "too-hard": [6]}
    assert [pupil.number for pupil in found.too_early] == [1]
    assert [pupil.number for pupil in found.untroubled] == [3, 4]


def test_what_a_child_has_outgrown_is_not_named(lessons):
    weak, sound = {1: given(20, sign=30)}, {1: given(90, other=10)}
    assert named(lessons(weak, sound)) == {"sign": [1]}
    assert named(lessons(weak, sound, sound)) == {}


@pytest.mark.parametrize(
    ("answers", "topic"),
    [
        (given(30, ten=14, other=4), "off-by-ten"),
        (given(30, other=3) + given(8, ACROSS, other=14), "subtract-across-ten"),
        (given(15, other=25), "too-hard"),
    ],
)
def test_what_everyone_needs_is_said_once_for_the_class(lessons, answers, topic):
    assert named(lessons(dict.fromkeys(range(1, 21), answers))) == {topic: [None]}


def test_a_level_follows_the_latest_results(lessons):
    first = {1: given(19, other=1), 2: given(14, other=6), 3: given(8, other=12), 4: given(5)}
    first |= {5: (5, given(30)), 6: (1, given(2, other=20)), 7: given(50), 8: (2, given(20), 15)}
    found = lessons(first, {7: (3, given(9, other=7))})
    assert list(found.advice.values()) == [
        *[(3, "up"), (2, "stay"), (1, "down"), (2, "early")],
        *[(5, "stay"), (1, "stay"), (3, "stay"), (2, "stay")],
    ]


def test_practice_and_the_journey_give_a_level_too(handheld):
    one, history, journey = handheld({1: 6}, level=3), History({3: "Absent"}), Progress(b"")
    record = Record(one.sections[PUPIL_TAG + 1])
    record.numbers[PRACTISED] = 4 + 6
    one.sections[PUPIL_TAG + 1] = record.packed()
    one.count(2, 0, given(3))
    journey.record(25, 3)
    one.sections[PUPIL_TAG + 2] += journey.pack()
    history.add(one.reply(), FIRST_DAY)
    assert Findings(history).advice == {1: (4, "practice"), 2: (2, "journey"), 3: (2, "new")}
    one.count(1, 4, given(4, other=16))
    history.add(one.reply(), FIRST_DAY + timedelta(1))
    assert Findings(history).advice[1] == (3, "down")


def test_neighbours_are_paired_and_the_weaker_needs_fewer_cards(lessons):
    even = given(28, other=12)
    levels = {1: 1, 2: 4, 3: 2, 4: 5, 5: 2, 6: 1, 7: 2}
    found = lessons({pupil: (level, even) for pupil, level in levels.items()})
    assert [
        (match.level, {pupil.number: goal for pupil, goal in match.goals})
        for match in found.matches
    ] == [(1, {1: 5, 6: 5}), (4, {2: 3, 4: 5}), (2, {3: 5, 5: 5, 7: 5})]
    assert lessons({1: even}).matches == []
