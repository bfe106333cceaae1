"""From what happened in a game to a record's counters."""

import pytest

from mathmaze_core.maze.path import MINUS, MULTIPLIED
from mathmaze_core.play.game import Game
from mathmaze_core.play.rules import Rules
from mathmaze_core.pupils.answer import OTHER, RIGHT, SIGN, UNFINISHED, kinds_of, slip_of
from mathmaze_core.pupils.marking import marks_of, race_winner
from mathmaze_core.pupils.record import (
    BY_LEVEL,
    BY_TOPIC,
    EARLIER_RUNS,
    HINTS,
    LEVEL,
    Record,
)


def answered(mode="race", players=2, player=0, change=bytes):
    game = Game(7, Rules(mode, 3, "full", 1, [0] * players, 5, 0, 1))
    game.next_round()
    game.call(player)
    game.trace.path = change(game.solution())
    game.hand_in()
    return game


@pytest.mark.parametrize(
    ("change", "outcome"),
    [
        (bytes, RIGHT),
        (lambda path: path[:1], UNFINISHED),
        (lambda path: path[:-1] + bytes([path[-1] ^ MINUS]), SIGN),
    ],
)
@pytest.mark.parametrize("in_stages", [0, 1])
def test_an_answer_has_its_outcome_and_only_a_won_card_is_homework_of_cards(
    change, outcome, in_stages
):
    hint, (player, place, _, level, done) = marks_of(
        answered(player=1, change=change), [0], True, in_stages
    )
    assert hint == (0, HINTS, 0, 3, 0)
    assert (player, place, level, done) == (1, outcome, 3, outcome == RIGHT and not in_stages)


def test_the_journey_is_at_no_level_and_the_robot_has_no_record():
    assert marks_of(answered("journey", 1), [], True, 1)[0][3:] == (0, True)
    assert marks_of(answered("robot", player=1), [], True, 0) == []


def test_only_a_race_of_two_children_has_a_winner_for_the_league():
    games = answered(player=1), answered("robot"), answered(players=3), answered("together")
    assert [race_winner(game) for game in games] == [1, None, None, None]


@pytest.mark.parametrize(
    ("numbers", "step", "bits"),
    [
        ([100, 99], MINUS, [5]),
        ([101, 1], MINUS, [7]),
        ([1, 100], 0, [6]),
        ([3, 1], MULTIPLIED, [8]),
        ([3, 2], MULTIPLIED, [8, 10]),
        ([3, 10], MULTIPLIED, [8, 18]),
        ([3, 11], MULTIPLIED, [8]),
        ([120, 5], MINUS, [7]),
    ],
)
def test_where_three_digits_and_the_times_tables_begin(numbers, step, bits):
    assert kinds_of(numbers, bytes([step])) == sum(1 << bit for bit in bits)


def test_a_division_that_is_not_whole_is_off_by_nothing():
    assert slip_of([7, 2], bytes([12]), True, 100, 4) == OTHER
    assert slip_of([7, 2], bytes([0]), True, 14, 3) == SIGN != slip_of([7, 2], b"\0", True, 14, 2)


def test_each_level_counts_right_answers_wrong_ones_and_hints():
    record = Record()
    for place, level in [(RIGHT, 2)] * 3 + [(SIGN, 2)] * 2 + [(HINTS, 2), (HINTS, 1)]:
        record.count(place, 1, 64 * (place == SIGN), level)
    assert record.counts[BY_LEVEL : BY_LEVEL + 6] == [0, 0, 1, 3, 2, 1]
    assert (record.notes[LEVEL], record.counts[BY_TOPIC : BY_TOPIC + 2]) == (2, [0, 2])


def test_a_record_knows_the_answers_of_its_last_eight_earlier_runs():
    record = Record()
    for run, answers in [(3, 1), (4, 300), (259, 2), (260, 1)]:
        for _ in range(answers):
            record.count(RIGHT, run)
    assert record.own[EARLIER_RUNS] == bytes([1, 1, 255, 255, 1, 2])
    for run in range(262, 282, 2):
        record.count(RIGHT, run)
    assert record.own[EARLIER_RUNS] == bytes([2, 1] * 8)
    record.count(RIGHT, 280 + 256)
    assert not record.own[EARLIER_RUNS]
