"""Practice: the level follows the child, and a missed target comes back."""

import pytest

from mathmaze_core.maze.dealer import Dealer
from mathmaze_core.maze.levels import GREEN, LEVELS, RED
from mathmaze_core.maze.sets import members
from mathmaze_core.maze.solver import dealable
from mathmaze_core.play.coach import Coach

from .table import answer, dealt


@pytest.mark.parametrize(
    ("first", "rounds", "levels"),
    [
        (2, "yyyyyy", "223334"),
        (2, "yynyyy", "222223"),
        (3, "nnnn", "3221"),
        (3, "nynyynn", "3333332"),
        (2, "yyynn", "22332"),
        (1, "nnnyyy", "111112"),
        (5, "yyynn", "55554"),
    ],
)
def test_three_clean_rounds_rise_and_two_missed_ones_fall(first, rounds, levels):
    coach, dealer, seen = Coach(first), Dealer(7, first, "full", 5), ""
    for clean in rounds:
        coach.deal(dealer)
        assert dealer.level == int((str(first) + seen)[-1])
        assert max(dealer.grid) <= LEVELS[dealer.level].numbers
        coach.learn(dealer, clean == "y")
        seen += str(coach.level)
    assert (seen, coach.first_level) == (levels, first)


@pytest.mark.parametrize("code", range(12))
def test_the_nearest_target_of_a_missed_colour_comes_next(code):
    game = dealt(code, mode="practice", level=3)
    dealer = game.dealer
    target, card = dealer.target, dealer.card
    game.skip()
    game.next_round()
    others = set(members(dealable(dealer.grid, LEVELS[3], (GREEN, RED))[card == RED])) - {target}
    assert (dealer.card, dealer.target) == (
        card,
        min(sorted(others), key=lambda n: abs(n - target)),
    )
    answer(game, 0)
    assert game.coach.missed is None


def test_a_new_coach_deals_what_the_code_deals():
    coached, plain = dealt(mode="practice").dealer, dealt().dealer
    assert (coached.grid, coached.target, coached.card) == (plain.grid, plain.target, plain.card)


def test_a_missed_red_target_comes_back_green_where_there_are_no_red_ones():
    dealer = Dealer(7, 1, "full", 5)
    dealer.deal((6, RED))
    assert (dealer.target, dealer.card) == (6, GREEN)


@pytest.mark.parametrize(
    ("hints", "mistakes", "streak"), [(0, 0, 1), (1, 0, 1), (2, 0, -1), (0, 1, -1)]
)
def test_a_mistake_or_a_second_hint_spoils_a_clean_round(hints, mistakes, streak):
    game = dealt(mode="practice")
    assert all(game.take_hint() for _ in range(hints))
    assert all(answer(game, 0, right=False) for _ in range(mistakes))
    answer(game, 0)
    assert (game.coach.streak, game.scores) == (streak, [1])


@pytest.mark.parametrize(("top", "level"), [(2, 2), (4, 3)])
def test_a_top_level_lowers_the_childs_but_never_raises_it(top, level):
    coach = Coach(3)
    coach.keep_to(top)
    assert (coach.top, coach.level) == (top, level)
