"""A teacher's set as a device takes it, deals it and saves it."""

from binascii import crc32

import pytest

from classroom.puzzles.own.packing import pack
from classroom.puzzles.own.review import packed_set
from mathmaze_core.maze.grid import LEFT, UP, beyond, side_of
from mathmaze_core.maze.own_set import own_limits, puzzles_in, with_rim
from mathmaze_core.maze.topics import OWN, SUMS, TOPICS
from mathmaze_core.maze.ways import ways
from mathmaze_core.play.actions import REFUSED
from mathmaze_core.play.game import Game
from mathmaze_core.play.rules import agreed
from mathmaze_core.saves.read_game import read_game
from mathmaze_core.saves.write_game import pack_game
from mathmaze_core.settings.in_force import Settings

TEXT = "3 1 4\n1 5 9\n2 6 8\n= 6, 9, 45 x\n256 1 1 1 1\n" + "1 1 1 1 1\n" * 4 + "= 3\n"
SET = packed_set(TEXT)
SMALL = with_rim([3, 1, 4, 1, 5, 9, 2, 6, 8])
GOOD = (SMALL, 6, 0, bytes([UP]))


def offered(**chosen):
    settings = Settings(["en"], 2)
    settings.from_file = chosen
    settings.offer("topic", (*TOPICS, OWN), OWN)
    return settings


def test_her_targets_come_in_order_and_again_and_each_outlasts_a_power_cut():
    game, dealt = Game(7, agreed(offered(strict=1), SET)), []
    for _ in range(6):
        game.next_round()
        game = read_game(pack_game(game), SET)
        game.call(0)
        game.trace.steer(UP)
        # Under the tournament rule, only a target that needs it may follow a small grid's edge.
        dealt.append((game.dealer.target, game.dealer.roams, game.trace.steer(LEFT) != REFUSED))
        assert (game.trace.signs, game.dealer.rounds_on_grid) == (3, 1)
    lap = [(6, False, False), (9, True, True), (45, False, False), (3, False, True)]
    assert dealt == lap + lap[:2]


def test_a_saved_game_is_refused_once_she_has_changed_its_puzzle():
    game = Game(7, agreed(offered(), SET))
    game.next_round()
    with pytest.raises(ValueError):
        read_game(pack_game(game), packed_set(TEXT.replace("= 6", "= 14")))


def test_her_set_stands_in_for_the_version_the_code_and_the_coach_only_while_it_is_there():
    settings = offered(mode="practice")
    assert OWN in settings.allowed("topic") and not settings.matters("code")
    assert [agreed(settings, data).topic for data in (SET, b"")] == [OWN, SUMS]
    assert not agreed(settings, SET).coached
    settings.choose("topic", "tens")
    assert [
        (agreed(settings, data).topic, agreed(settings, data).puzzles) for data in (SET, b"")
    ] == [("tens", b"")] * 2


def test_only_a_large_grid_of_plus_and_minus_has_six_steps():
    grids = SMALL, bytes([1] * 25)
    assert [own_limits(grid, signs)[1:] for grid in grids for signs in (2, 3)] == [
        (4, 2, False),
        (4, 3, False),
        (6, 2, False),
        (4, 3, False),
    ]


@pytest.mark.parametrize("cell", [0, 1, 9, 14, 19, 24])
def test_one_card_on_the_rim_makes_a_grid_large(cell):
    assert (side_of(SMALL), side_of(SMALL[:cell] + b"\1" + SMALL[cell + 1 :])) == (3, 5)


def sealed(data):
    return data + crc32(data).to_bytes(4, "little")


@pytest.mark.parametrize(
    "data",
    [
        pack([], 2),
        pack([GOOD], 1),
        pack([GOOD], 5),
        sealed(b"\2" + pack([GOOD], 2)[1:-4]),
        pack([GOOD, (SMALL, 7, 0, bytes([UP]))], 2),
        pack([(SMALL, 6, 5, bytes([UP]))], 2),
        pack([(SMALL, 5, 0, bytes([UP | 8]))], 2),
        pack([(with_rim([1000, 1, 4, 1, 5, 9, 2, 6, 8]), 6, 0, bytes([UP]))], 2),
        pack([(with_rim([3, 999, 4, 1, 5, 9, 2, 6, 8]), 1004, 0, bytes([UP]))], 2),
        sealed(pack([GOOD], 2)[:-4] + bytes(2000)),
    ],
    ids=range(10),
)
def test_a_set_that_no_computer_of_ours_made_is_refused(data):
    assert puzzles_in(pack([GOOD], 2)) == puzzles_in(pack([GOOD], 4)) == [GOOD]
    with pytest.raises(ValueError):
        puzzles_in(data)


def test_her_ways_may_leave_the_times_tables_and_never_divide_by_0():
    grid = with_rim([0, 12, 0, 0, 20, 0, 0, 0, 0])
    assert ways(grid, (9999, 1, 4, False), 240, 3) == [bytes([UP | 8])]
    assert ways(grid, (9999, 1, 4, True), 240, 3) == []
    assert len(ways(grid, (20, 1, 2, False), 20, 0)) == 6


def test_a_large_grid_may_have_a_0_in_its_corner():
    assert beyond(b"\0" + bytes([1] * 24), 7, UP) == 2
