import hashlib
from collections import Counter

import pytest

from classroom.puzzles.deals import deals
from mathmaze_core.maze.dealer import Dealer
from mathmaze_core.maze.dice import Dice
from mathmaze_core.maze.levels import GREEN, LEVELS, RED
from mathmaze_core.play.modes import VERSIONS

from . import brute_force

# A game code keeps its deals in every release: these values may never change.
PINNED = {
    (0, 1): (
        "03030105020401040305020205040504050302010304020101",
        [(8, 1), (5, 1), (9, 1), (7, 1), (6, 1), (9, 1)],
    ),
    (7, 2): (
        "04020405030401030501010203020503040501040202030501",
        [(10, 2), (4, 1), (14, 1), (7, 1), (2, 2), (7, 2)],
    ),
    (12345, 3): (
        "06040807090202060701030108030709050502010304040605",
        [(19, 1), (1, 2), (2, 2), (18, 1), (17, 1), (20, 2)],
    ),
    (54321, 4): (
        "07030501020809090604020406030101090206050407070808",
        [(22, 2), (19, 2), (28, 1), (25, 2), (23, 1), (19, 1)],
    ),
    (99999, 5): (
        "0912070a16140e020f1908011704130d0c100506150b111803",
        [(40, 1), (39, 2), (53, 1), (56, 1), (17, 2), (8, 2)],
    ),
}
ALL_PINNED = "b26f6e5e350632605c8c32ac52460e20b8a92d9f19424b0307ce7effde2bcd68"


@pytest.mark.parametrize(("code", "level"), PINNED)
def test_pinned_deals(code, level):
    rounds = list(deals(code, level, "full", 5, 6))
    assert (rounds[0].grid.hex(), [(d.target, d.card) for d in rounds]) == PINNED[code, level]


def every_kind_of_deal():
    digest = hashlib.sha256()
    for level in LEVELS:
        for version in VERSIONS:
            for reshuffle in (0, 1, 5):
                for code in (0, 7, 32362, 99999):
                    dealer = Dealer(code, level, version, reshuffle)
                    for _ in range(70):
                        dealer.deal()
                        digest.update(dealer.grid + bytes([dealer.target, dealer.card]))
    return digest.hexdigest()


def test_every_level_version_and_reshuffle_is_pinned():
    assert every_kind_of_deal() == ALL_PINNED


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("version", "cards"), [("full", {1, 2}), ("green", {1}), ("any", {0})])
def test_a_grid_lasts_until_its_numbers_have_each_come_once(level, version, cards):
    cards = cards - {RED} if level == 1 else cards
    rounds = list(deals(level, level, version, 0, 62))
    grid = rounds[0].grid
    dealable = {each for each in brute_force.solutions(grid, level) if each[1] in cards}
    on_grid = [(deal.target, deal.card) for deal in rounds if deal.grid == grid]
    assert set(on_grid) <= dealable
    assert sorted(target for target, _ in on_grid) == sorted({target for target, _ in dealable})
    assert not Counter(grid) - Counter(LEVELS[level].deck())


def test_a_grid_with_too_few_numbers_is_laid_again(monkeypatch):
    answers = iter([(0b11110, 0), (0b111110, 0)])
    monkeypatch.setattr("mathmaze_core.maze.solver.dealable", lambda *_: next(answers))
    Dealer(1, 1, "full", 5).deal()
    assert next(answers, None) is None


@pytest.mark.parametrize("version", VERSIONS)
def test_reshuffling_keeps_to_its_setting(version):
    grids = [deal.grid for deal in deals(3, 2, version, 3, 9)]
    assert [grids.index(grid) for grid in grids] == [0, 0, 0, 3, 3, 3, 6, 6, 6]


@pytest.mark.parametrize("level", [2, 3, 4, 5])
@pytest.mark.parametrize("reshuffle", [0, 5])
def test_both_colours_come_up_about_as_often(level, reshuffle):
    count = Counter()
    for code in range(60):
        dealer = Dealer(code, level, "full", reshuffle)
        for _ in range(30):
            dealer.deal()
            count[dealer.card] += 1
    assert 0.45 < count[GREEN] / count.total() < 0.55


def test_neighbouring_codes_lay_unrelated_grids():
    grids = [next(deals(code, 2, "free", 5, 1)).grid for code in range(1500)]
    assert len(set(grids)) == 1500
    for cell in range(25):
        assert all(230 < count < 370 for count in Counter(grid[cell] for grid in grids).values())
        assert 230 < sum(a[cell] == b[cell] for a, b in zip(grids, grids[1:], strict=False)) < 370


def test_the_dice_keep_to_15_bits():
    for seed in (0, 32361, 99999, 2**30 - 1):
        dice = Dice(seed)
        assert all(0 <= dice.below(1000) < 1000 for _ in range(100))
        assert all(0 < part < 2**15 for part in (dice.a, dice.b, dice.c))


def test_a_seed_beyond_the_game_codes_keeps_its_numbers():
    dice = Dice(2**30 - 1)
    assert [dice.below(1000) for _ in range(3)] == [93, 262, 588]


def test_a_level_with_one_colour_leaves_the_next_no_lead_to_make_up():
    dealer = Dealer(7, 1, "full", 5)
    for _ in range(3):
        dealer.deal()
    assert dealer.lead == 0
