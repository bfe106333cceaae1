"""The rules that a mode has, and who holds what after each answer."""

import pytest

from mathmaze_core.play.game import Game
from mathmaze_core.play.modes import CLOCK, HINTS, TEAM, Mode
from mathmaze_core.play.rules import Rules

from .table import answer, dealt, rules_of, steps

TRAITS = ("team", "coached", "error_card", "in_turns", "racing", "hints", "shows_total", "strict")


@pytest.mark.parametrize(
    ("mode", "version", "traits"),
    [
        ("race", "full", "error_card racing strict"),
        ("race", "green", "error_card racing strict"),
        ("race", "free", "error_card in_turns"),
        ("robot", "any", "error_card racing strict"),
        ("turns", "full", "error_card in_turns hints"),
        ("turns", "green", "error_card in_turns hints shows_total"),
        ("together", "full", "team hints"),
        ("practice", "full", "coached hints shows_total"),
        ("practice", "free", "coached in_turns"),
    ],
)
def test_what_a_mode_has(mode, version, traits):
    rules = rules_of(mode=mode, version=version, strict=1, answer_seconds=7)
    assert [trait for trait in TRAITS if getattr(rules, trait)] == traits.split()
    assert rules.clock_ms == (7000 if "racing" in traits else 0)
    assert rules.robot == (1 if mode == "robot" else None)
    game = dealt(mode=mode, version=version, strict=1)
    game.call(0)
    said = [game.trace.steer(way) for way in (0, 0, 1)]
    assert (said[2] != said[0]) == ("strict" in traits)


def test_a_new_mode_is_one_row_and_the_tournament_rule_is_off_unless_asked_for():
    mode = Mode("relay", 3, TEAM | HINTS)
    assert (mode.name, mode.players, mode.scene) == ("relay", 3, "round")
    assert [mode.has(trait) for trait in (TEAM, HINTS, CLOCK)] == [True, True, False]
    assert not Rules("race", 2, "full", 5, [0, 0], 5, 15, 1).strict


def test_own_goals_count_only_among_rivals():
    goals = {"win": 4, "win_1": 2, "win_3": 9, "win_4": 1, "players": 3}
    assert rules_of(**goals).goals == [2, 4, 9]
    assert rules_of(**goals, mode="together").goals == [4, 4, 4]
    assert rules_of(**goals, mode="practice").goals == [4]


def test_nobody_calls_before_the_first_deal_or_after_the_card_is_won():
    game = Game(7, rules_of())
    assert (game.call(0), game.round, game.coach, game.spent_routes) == (False, 0, None, [])
    assert game.scores == game.mistakes == game.longest == [0, 0]
    game.next_round()
    assert game.call(2) is False and game.call(1) and not game.call(0)
    game.skip()
    assert (game.answering, game.call(0), game.scores) == (None, False, [0, 0])


def test_the_error_card_moves_and_a_new_round_starts_clean():
    game = dealt(players=3)
    for player in (1, 2, 1):
        assert answer(game, player, right=False) == game.fault == "wrong-total"
        assert (game.error_card, game.answered, game.may_call(player)) == (player, player, False)
    assert (game.mistakes, game.misses, game.turn()) == ([0, 2, 1], 3, None)
    game.searched_ms, game.lit, game.hints = 9, 1, 1
    game.next_round()
    assert (game.error_card, game.fault, game.answering, game.decided) == (None, None, None, False)
    assert [game.misses, game.searched_ms, game.lit, game.hints, game.answered] == [0] * 5
    assert (game.round, game.trace.grid, game.trace.path) == (2, game.dealer.grid, b"")


def test_too_few_subtractions_do_not_win_a_red_card():
    game = dealt()
    assert answer(game, 0, path=steps("U+ R+ R-")) == "too-few-subtractions"


def test_a_team_has_no_error_card_and_wins_together():
    game = dealt(mode="together", win=2)
    answer(game, 0, right=False)
    answer(game, 0, right=False)
    answer(game, 0)
    assert (game.error_card, game.winners()) == (None, [])
    game.next_round()
    answer(game, 1)
    assert (game.winners(), game.cards_of(0)) == ([0, 1], 2)


def test_a_miss_passes_the_turn_until_all_have_tried():
    game = dealt(mode="turns", players=3)
    game.skip()
    game.next_round()
    for player in (1, 2, 0):
        assert (game.turn(), game.decided) == (player, False)
        assert [p for p in range(4) if game.may_call(p)] == [player]
        answer(game, player, right=False)
    assert game.decided


@pytest.mark.parametrize(("second", "winners"), [(True, [0, 1]), (False, [0])])
def test_in_turns_everyone_gets_as_many_turns(second, winners):
    game = dealt(mode="turns", win=1)
    answer(game, 0)
    assert game.winners() == []
    game.next_round()
    assert game.winners() == []
    answer(game, 1) if second else game.skip()
    assert game.winners() == winners


def test_the_winner_is_furthest_past_their_own_goal():
    game = dealt(mode="turns", win=3, win_2=1)
    game.round, game.decided, game.scores = 4, True, [3, 2]
    assert game.winners() == [1]


def test_a_team_is_owed_no_turns():
    game = dealt(mode="together", version="free", win=1)
    answer(game, 0)
    assert game.winners() == [0, 1]


def test_the_longest_path_is_each_players_longest_right_one():
    game = dealt(version="free")
    rounds = ["U+ R+ R+", "D+ D+", "L+ L+", "U+ L+ D+ L+", "U+ L+ D+ D+ D+"]
    for number, path in enumerate(rounds):
        answer(game, number % 2, right=number < 4, path=steps(path))
        assert game.decided
        game.next_round()
    assert (game.longest, game.scores) == ([3, 4], [2, 2])


def test_a_route_that_has_won_is_spent_until_the_next_grid():
    game = dealt(version="free", reshuffle=3)
    spent = []
    for path, right in [("U+ U-", True), ("D+ D+", False), ("L+ L+", True)]:
        answer(game, game.turn(), right, steps(path))
        game.next_round()
        spent.append((list(game.spent_routes), game.solution()))
    up, down = steps("U+ U+"), steps("D+ D+")
    assert spent == [([up], down), ([up], down), ([], up)]


def test_only_the_free_version_spends_routes():
    game = dealt()
    answer(game, 0)
    assert game.spent_routes == []


def test_when_every_fair_route_is_spent_there_is_no_solution():
    game = dealt(version="free")
    game.spent_routes = game.fresh_routes(99)
    assert (len(game.spent_routes), game.solution()) == (52, b"")


def test_a_failed_round_of_practice_is_not_clean():
    game = dealt(mode="practice", version="free")
    answer(game, 0, right=False)
    assert game.coach.streak == -1
