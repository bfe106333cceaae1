"""The topics' deals against a brute force, and the signs in the judge, the sum and the button."""

import hashlib
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classroom.puzzles.deals import deals
from classroom.puzzles.grids import parse_grid
from classroom.puzzles.notation import CARDS, grid_rows, path_text, spaced_sum
from classroom.puzzles.paths import parse_path
from classroom.puzzles.solving import dealable
from mathmaze_core.maze.dealers.choosing import LISTED, TENFOLD, dealer_for
from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT, UP
from mathmaze_core.maze.judge import fault
from mathmaze_core.maze.levels import RED
from mathmaze_core.maze.path import cells_of, total_of
from mathmaze_core.maze.sets import members
from mathmaze_core.maze.topics import SUMS, TOPICS
from mathmaze_core.play.actions import REFUSED
from mathmaze_core.play.game import Game
from mathmaze_core.play.modes import MODES
from mathmaze_core.play.rules import Rules
from mathmaze_core.pupils.answer import KINDS, SLIPS, TABLE_BITS, TOPIC_KINDS, kinds_of, slip_of
from mathmaze_core.saves.read_game import read_game
from mathmaze_core.saves.write_game import pack_game

from . import topic_force

NEW = list(topic_force.TOPICS)
GRID = parse_grid("2 5 1 3 4/4 1 4 2 0/5 2 3 5 3/1 3 7 4 5/3 4 5 1 2")
# What a game code deals may never change.
PINNED = {
    "first": "fa33915019cc691c",
    "tens": "5fe3285b2a7b56c1",
    "hundreds": "5cb100d4d5cb31ae",
    "times-5": "bb6fdcb7fd27495a",
    "times": "160f201109258abc",
    "divide": "31f18b0a62c10676",
}


def game_of(topic, version="full", strict=0):
    game = Game(7, Rules("race", 2, version, 5, [0, 0], 2, 15, 1, strict, topic))
    game.next_round()
    return game


def test_each_topic_has_one_row():
    assert sorted([SUMS, *TENFOLD, *LISTED]) == sorted(TOPICS) == sorted([SUMS, *NEW])


@pytest.mark.parametrize("version", ["full", "green", "any"])
@pytest.mark.parametrize("topic", NEW)
def test_a_grid_deals_all_and_only_what_the_brute_force_allows(topic, version):
    *_, cards, deck = topic_force.TOPICS[topic]
    cards = cards if version == "full" else [version]
    for code in range(25 if version == "full" else 6):
        dealer = dealer_for(code, topic, 2, version, 0)
        dealer.deal()
        grid, rows = dealer.grid, grid_rows(dealer.grid)
        allowed = topic_force.solutions(rows, topic, cards)
        assert not Counter(sum(rows, [])) - Counter(deck)
        assert allowed.keys() == {
            (number * dealer.unit, CARDS[card])
            for card in dealer.cards()
            for number in members(dealer.dealable[card == RED])
        }
        solved = {
            (target, CARDS[card]): path for target, card, path in dealable(grid, topic, 2, version)
        }
        assert solved.keys() == allowed.keys()
        dealt = []
        while dealer.rounds_on_grid > len(dealt):
            key = (dealer.target, CARDS[dealer.card])
            assert path_text(dealer.solution()) in allowed[key] and dealer.solution() == solved[key]
            assert fault(grid, dealer.solution(), dealer.target, dealer.card) is None
            dealt.append(dealer.target)
            dealer.deal()
        assert sorted(dealt) == sorted({target for target, _ in allowed})
        assert len(dealt) >= len(rows)


@pytest.mark.parametrize("topic", NEW)
def test_pinned_deals(topic):
    rounds = [
        (list(deal.grid), deal.target, deal.card, list(deal.solution or b""))
        for version in ("full", "green", "any", "free")
        for code in (0, 7, 99999)
        for deal in deals(code, 2, version, 3, 12, topic)
    ]
    assert hashlib.sha256(repr(rounds).encode()).hexdigest()[:16] == PINNED[topic]


@pytest.mark.parametrize(
    ("path", "target", "card", "reason"),
    [
        ("U+ R* R-", 14, "times", None),
        ("D* D*", 105, "times", None),
        ("D- R/ D+", 0, "divide", None),
        ("U+ R/ R+", 3, "divide", "not-whole"),
        ("U+ R+ R/", 9, "any", "not-whole"),
        ("U+ R/", 3, "divide", "not-on-edge"),
        ("U+ R+ R*", 9, "divide", "wrong-total"),
        ("U+ U*", 7, "divide", "sign-missing"),
        ("U+ U/", 7, "times", "sign-missing"),
        ("U+ U/", 7, "green", "too-few-subtractions"),
    ],
)
def test_the_judge(path, target, card, reason):
    assert fault(GRID, parse_path(path), target, CARDS.index(card)) == reason


def test_a_small_grid_ends_at_its_own_edge_and_a_zero_is_a_card():
    small = parse_grid("0 0 0/0 5 0/0 0 999")
    assert fault(small, parse_path("R+ D+"), 1004, 0) is None
    assert fault(small, parse_path("R+ R+"), 5, 0) == "off-grid"
    large = parse_grid("0 0 0 0 0/0 1 1 1 0/0 1 1 1 0/0 1 1 1 0/0 0 0 0 1")
    assert [fault(large, parse_path(path), 2, 0) for path in ("R+", "R+ R+")] == [
        "not-on-edge",
        None,
    ]


@settings(max_examples=300, derandomize=True)
@given(st.lists(st.sampled_from("+-*/"), min_size=7, max_size=7), st.integers(1, 7))
def test_a_written_sum_is_true_by_the_usual_order_of_working(signs, steps):
    path = parse_path(" ".join(map("".join, zip("URDDLLU", signs, strict=True))))[:steps]
    try:
        total = total_of(GRID, path)
    except ArithmeticError:
        return
    written = spaced_sum(GRID, path)
    assert eval(written) == total
    assert written.count("(") == sum(
        a in "+-" and b in "*/" for a, b in zip(signs, signs[1:steps], strict=False)
    )


def signs_round(game, *ways):
    game.dealer.grid = GRID
    game.call(0)
    for way in ways:
        game.trace.steer(way)
    seen = ""
    while not seen.endswith("+"):
        game.trace.flip()
        seen += path_text(game.trace.path)[-1]
    return seen


@pytest.mark.parametrize(
    ("topic", "version", "ways", "signs"),
    [
        ("tens", "full", [UP], "-+"),
        ("times", "full", [UP, UP], "-*+"),
        ("divide", "full", [UP, UP], "-*/+"),
        ("divide", "full", [UP], "-*+"),
        ("divide", "full", [UP, RIGHT, RIGHT], "-*+"),
        ("divide", "free", [UP], "*+"),
        ("times", "free", [UP, RIGHT, DOWN, DOWN, LEFT], "-+"),
    ],
)
def test_the_button_goes_through_the_signs_that_can_stand(topic, version, ways, signs):
    assert signs_round(game_of(topic, version), *ways) == signs


def test_under_the_tournament_rule_a_small_grids_first_step_is_the_last():
    game = game_of("first", strict=1)
    game.call(0)
    game.trace.steer(UP)
    assert [game.trace.steer(way) for way in (LEFT, DOWN)] == [REFUSED, REFUSED]
    assert game.trace.steer(UP) != REFUSED and game.trace.way_out == UP


@pytest.mark.parametrize("version", ["full", "free"])
@pytest.mark.parametrize("topic", NEW)
def test_a_saved_game_goes_on_with_the_same_deals(topic, version):
    game = game_of(topic, version, strict=1)
    for _ in range(7):
        again = read_game(pack_game(game))
        assert (again.rules.topic, again.rules.strict) == (topic, game.rules.strict)
        for each in (game, again):
            each.next_round()
        assert pack_game(again) == pack_game(game) and again.solution() == game.solution()


@pytest.mark.parametrize("topic", NEW)
def test_a_damaged_save_is_refused_or_can_be_won(topic):
    data = pack_game(game_of(topic))
    for at in range(len(data)):
        for byte in (0, 1, 9, 127, 255):
            try:
                game = read_game(data[:at] + bytes([byte]) + data[at + 1 :])
            except ValueError:
                continue
            dealer = game.dealer
            assert not fault(dealer.grid, game.solution(), dealer.target, dealer.card)
            game.next_round()


def walked(text):
    path = parse_path(text)
    return [GRID[cell] for cell in cells_of(path)], path


def test_a_record_learns_the_new_kinds_and_the_tables():
    def bits(*names):
        return sum(1 << (KINDS + TOPIC_KINDS).index(name) for name in names)

    assert (
        kinds_of(*walked("D* D-")) == bits("multiply", "subtract-across-ten") | 1 << TABLE_BITS + 7
    )
    assert kinds_of(*walked("R+ D/ D*")) == bits("add-within-ten", "divide", "multiply") | (
        1 << TABLE_BITS + 4
    )
    assert kinds_of([240, 30, 100], parse_path("U+ U-")) == bits(*TOPIC_KINDS[:2])


@pytest.mark.parametrize(
    ("path", "target", "card", "slip"),
    [
        ("D+ D+", 15, 3, "too-few-subtractions"),
        ("D+ D+", 50, 3, "sign"),
        ("D+ D+", 50, 1, "other"),
        ("D* D-", 17, 3, "off-by-one"),
    ],
)
def test_a_slip_knows_only_the_signs_that_the_child_had(path, target, card, slip):
    assert SLIPS[slip_of(*walked(path), True, target, card) - 1] == slip


def test_only_with_no_target_must_a_product_stay_between_0_and_100():
    assert signs_round(game_of("times"), UP, RIGHT, DOWN, DOWN, LEFT) == "-*+"
    game = game_of("times", "free")
    game.dealer.grid = bytes([10] * 25)
    game.call(0)
    for way in (UP, UP, UP):
        game.trace.steer(way)
        while len(game.trace.path) == 1 and path_text(game.trace.path) != "U*":
            assert game.trace.flip() != REFUSED
    while game.trace.steer(UP) != REFUSED:
        pass
    assert (total_of(game.trace.grid, game.trace.path), game.trace.guess) == (110, 350)


def test_a_small_grid_is_laid_again_before_its_routes_run_out():
    assert len({deal.grid for deal in deals(7, 2, "free", 0, 41, "first")}) == 2


def test_a_saved_game_of_a_mode_that_there_is_not_is_refused():
    data = pack_game(game_of("tens"))
    with pytest.raises(ValueError):
        read_game(data[:1] + bytes([len(MODES)]) + data[2:])
