"""A code's rounds at the teacher's pace."""

from classroom.puzzles.deals import deals
from mathmaze_core.maze.ways import ways
from mathmaze_core.play.showing import Showing, place_in

from .table import answer, rules_of, steps


def showing(**chosen):
    game = Showing(7, rules_of(mode="show", level=3, reshuffle=2, **chosen))
    game.turn_to(1)
    return game


def test_any_round_in_any_order_is_the_codes_with_its_ways_covered():
    game, rounds = showing(version="green"), list(deals(7, 3, "green", 2, 5))
    for number in (4, 5, 1, 3, 2):
        game.uncover(1)
        game.turn_to(number)
        deal, dealer = rounds[number - 1], game.dealer
        assert (game.round, dealer.grid, dealer.target) == (number, deal.grid, deal.target)
        assert (game.way(), game.ways()) == (
            b"",
            ways(deal.grid, (20, 5, 2, False), deal.target, deal.card),
        )


def test_the_ways_are_uncovered_one_by_one_and_round_again():
    game, seen = showing(version="free"), []
    for change in (1, 1, 1, 1, 1, -1):
        game.uncover(change)
        seen.append(game.way())
    assert seen == [steps(way) for way in ("U+ U+", "D+ D+", "L+ L+", "R+ R+", "", "R+ R+")]


def test_a_round_can_be_answered_again_and_again():
    game = showing(version="free")
    faults = [answer(game, 0, right) for right in (True, False, True)]
    assert faults == [None, "wrong-total", None]
    assert (game.scores, game.decided, game.spent_routes) == ([0], False, [])


def test_its_place_is_taken_up_only_under_rules_that_deal_the_same():
    game = showing()
    game.turn_to(300)
    saved = game.place(6)
    assert saved == bytes([7, 0, 0, 44, 1, 0, 6, 0, 0]) + b"3 full 2"
    assert [place_in(saved, game.rules, asked) for asked in (None, 6, 7)] == [[7, 300]] * 3
    assert not place_in(saved, game.rules, 8)
    assert not place_in(saved, showing(version="green").rules, None)
    assert not place_in(b"", game.rules, None)
