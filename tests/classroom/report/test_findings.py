import random
from collections import Counter
from math import comb

import pytest

from classroom.report import odds
from classroom.report.chance import FITS_A_GUESS
from classroom.report.findings import Findings
from classroom.report.sample.children import any_sum, table, walked
from mathmaze_core.maze.levels import LEVELS
from mathmaze_core.pupils.answer import SLIPS, slip_of

from .classes import ACROSS, given, taught
from .trial import FIRST_UNSEEN_SEED, trial


def lessons(*days):
    return Findings(taught(*days))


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
            fits[SLIPS[slip_of(*walked(terms), True, target, card) - 1]] += 1
    for slip, shares in FITS_A_GUESS.items():
        assert fits[slip] / 4000 == pytest.approx(shares[level - 1], abs=0.025)


def test_the_odds_are_the_textbook_ones():
    assert odds.of_share(8, 10, 0.5) == pytest.approx(56 / 1024)
    assert odds.of_share(2, 2, 0.5, ratio=3) == pytest.approx(0.75**2)
    assert odds.of_split(4, 4, 0, 4, 1) == pytest.approx(1 / comb(8, 4))
    assert odds.of_split(1, 1, 0, 1, 3) == pytest.approx(0.75)
    assert odds.of_share(0, 16383, 0.2) == pytest.approx(1)


def test_a_pattern_needs_enough_answers_and_more_than_chance():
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


def test_what_a_child_has_outgrown_is_not_named():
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
def test_what_everyone_needs_is_said_once_for_the_class(answers, topic):
    assert named(lessons(dict.fromkeys(range(1, 21), answers))) == {topic: [None]}
