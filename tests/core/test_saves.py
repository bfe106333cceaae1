"""The sections of a save, number by number, as docs/formats.md gives them."""

import pytest

from mathmaze_core.maze.levels import LEVELS
from mathmaze_core.play.coach import Coach
from mathmaze_core.saves.choice import pack_choice, read_choice
from mathmaze_core.saves.format_1 import sections_of
from mathmaze_core.saves.practice import coach_from, pack_coach
from mathmaze_core.saves.read_game import read_game
from mathmaze_core.saves.write_game import pack_game

from .table import answer, dealt, steps

MANY = 2**28 - 1
GRID = list(dealt().dealer.grid)
# A free game in turns: each field's value, and the least and the most that it may be.
FIELDS = {
    "code": (300, 0, 99999),
    "mode": (1, None, None),
    "level": (3, 1, 5),
    "version": (3, None, 3),
    "win": (9, 1, 20),
    "players": (2, None, None),
    "goal_1": (6, 1, 20),
    "goal_2": (9, 1, 20),
    "reshuffle": (4, 0, 20),
    "seconds": (8, 0, 120),
    "robot": (2, 1, 3),
    "a": (127, 1, 32362),
    "b": (128, 1, 31726),
    "c": (16384, 1, 31656),
    "dealer_level": (2, 1, 5),
    "on_grid": (3, 1, MANY),
    "dealt": (6, 0, LEVELS[2].targets),
    "lead": (5, 0, MANY),
    "target": (7, 0, 20),
    "card": (0, 0, 0),
    **{f"cell_{cell}": (number, 1, 5) for cell, number in enumerate(GRID)},
    "round": (11, 1, MANY),
    "decided": (0, 0, 1),
    "holder": (2, 0, 2),
    "misses": (1, 0, MANY),
    "hints": (3, 0, 4),
    "score_1": (4, 0, 99),
    "score_2": (5, 0, 99),
    "mistakes_1": (12, 0, MANY),
    "mistakes_2": (13, 0, MANY),
    "longest_1": (14, 0, 24),
    "longest_2": (15, 0, 24),
    "routes": (1, None, None),
    "route": (0b1_11_00_01, 16, 2**49 - 1),
}


def section(**changes):
    """A list stands for several numbers, or none."""
    out = bytearray()
    for name, (value, _, _) in FIELDS.items():
        value = changes.get(name, value)
        for number in value if isinstance(value, list) else [value]:
            sevens = [number >> at & 127 for at in range(0, max(1, number.bit_length()), 7)]
            out += bytes([part | 128 for part in sevens[:-1]] + sevens[-1:])
    return bytes(out)


def opens(data):
    try:
        game = read_game(data)
    except ValueError:
        return False
    assert pack_game(game) == data
    return True


def test_every_field_means_what_the_format_says():
    game = read_game(section())
    rules, dealer, dice = game.rules, game.dealer, game.dealer.dice
    assert (game.code, rules.mode, rules.level, rules.version) == (300, "turns", 3, "free")
    assert (rules.win, rules.goals, rules.reshuffle, rules.answer_seconds) == (9, [6, 9], 4, 8)
    assert (rules.robot_strength, dice.a, dice.b, dice.c) == (2, 127, 128, 16384)
    assert (dealer.level, dealer.rounds_on_grid, dealer.dealt, dealer.lead) == (2, 3, 6, -2)
    assert (dealer.target, dealer.card, list(dealer.grid)) == (7, 0, GRID)
    assert (game.round, game.decided, game.error_card, game.misses, game.hints) == (11, 0, 1, 1, 3)
    assert (game.scores, game.mistakes, game.longest) == ([4, 5], [12, 13], [14, 15])
    assert read_game(section(holder=0)).error_card is None
    assert game.spent_routes == [steps("R+ U+ D+")]
    assert [read_game(section(lead=lead)).dealer.lead for lead in (0, 3, 4)] == [0, -1, 2]
    assert opens(section(lead=3)) and opens(section(lead=4)) and opens(section(route=0b1_00_00_11))


def test_a_field_opens_at_its_limits_and_not_beyond():
    for name, (_, least, most) in FIELDS.items():
        for limit, beyond in ((least, -1), (most, 1)):
            if limit is not None:
                assert opens(section(**{name: limit})), name
                assert limit + beyond < 0 or not opens(section(**{name: limit + beyond})), name


@pytest.mark.parametrize("mode", range(7))
@pytest.mark.parametrize("players", range(6))
def test_a_mode_opens_only_with_its_players(mode, players):
    each = dict.fromkeys(("goal_1", "score_1", "mistakes_1", "longest_1"), [3] * players)
    none = dict.fromkeys(("goal_2", "score_2", "mistakes_2", "longest_2"), [])
    allowed = {0: (2, 3, 4), 1: (2, 3, 4), 2: (2, 3, 4), 3: (1,), 4: (2,)}.get(mode, ())
    assert opens(section(mode=mode, players=players, holder=0, **each, **none)) == (
        players in allowed
    )


@pytest.mark.parametrize(
    ("changes", "sound"),
    [
        ({"version": 0, "card": 2, "target": 10}, True),
        ({"version": 0, "card": 1, "target": 14}, True),
        ({"version": 0, "card": 2, "target": 20}, False),
        ({"version": 0, "card": 2, "target": 0}, False),
        ({"version": 1, "card": 2, "target": 10}, False),
        ({"version": 0, "card": 3, "target": 10}, False),
        ({"mode": 2, "holder": 1}, False),
        ({"decided": 1, "round": 12, "score_1": 6}, True),
        ({"routes": 0, "route": []}, True),
        ({"routes": 255, "route": [16] * 255}, True),
        ({"routes": 256, "route": [16] * 256}, False),
    ],
)
def test_only_a_game_that_can_go_on_opens(changes, sound):
    assert opens(section(**changes)) == sound


def test_a_section_that_is_cut_or_too_long_does_not_open():
    whole = section()
    assert not any(opens(whole[:length]) for length in range(len(whole)))
    assert not opens(whole + b"\1")


def test_the_tournament_rule_is_kept_and_so_is_who_won():
    game = dealt(strict=1, win=1)
    packed = pack_game(game)
    assert packed == pack_game(dealt(win=1)) + b"\1" and read_game(packed).rules.strict
    assert not read_game(packed[:-1]).rules.strict and not opens(packed[:-1] + b"\2")
    answer(game, 0)
    assert read_game(pack_game(game)).winners() == [0]


@pytest.mark.parametrize(
    ("data", "meaning"),
    [
        ([2, 1, 1, 60, 2], (1, -1, (60, 2))),
        ([2, 5, 4, 1, 0], (5, 2, (1, 0))),
        ([2, 3, 2, 0, 0], (3, 0, None)),
    ],
)
def test_practice_comes_back(data, meaning):
    coach = coach_from(bytes(data), 2)
    assert (coach.level, coach.streak, coach.missed) == meaning
    assert pack_coach(coach) == bytes(data)


@pytest.mark.parametrize(
    ("at", "number"), [(0, 1), (0, 3), (1, 0), (1, 6), (2, 0), (2, 5), (3, 61), (4, 3), (4, 128)]
)
def test_practice_starts_anew_from_another_level_setting_or_a_damaged_section(at, number):
    data = bytearray([2, 3, 3, 9, 1])
    data[at] = number
    assert vars(coach_from(bytes(data), 2)) == vars(Coach(2))


@pytest.mark.parametrize(
    ("choice", "data"), [((3, None), b"3="), (("bg", "en"), b"bg=en"), ((1, 0), b"1=0")]
)
def test_a_choice(choice, data):
    assert (pack_choice(choice), read_choice(data)) == (data, choice)


def test_bytes_that_are_no_choice_give_no_settings_value():
    assert [read_choice(data) for data in (b"", b"\xff=\x7f", b"~=a=b")] == [
        ("", None),
        ("", ""),
        ("~", "a=b"),
    ]


def test_a_save_of_format_1_becomes_sections():
    choices = b"\2" + b"\0\2bg\2en" + b"\x0d\x7f" + b"9" * 127 + b"\0"
    assert sections_of(b"\1" + choices + b"\2\3\3\x09\1" + b"game") == {
        0: b"\1",
        16: b"bg=en",
        29: b"9" * 127 + b"=",
        2: b"\2\3\3\x09\1",
        3: b"game",
    }
    assert sections_of(b"\0\0\0") == {0: b"", 2: b"", 3: b""}
    assert len(sections_of(b"\0\x0e" + b"".join(bytes([n, 0, 0]) for n in range(14)) + b"\0")) == 17


@pytest.mark.parametrize(
    "body",
    [
        b"\2\0\0",
        b"\0\x0f" + bytes(46),
        b"\0\1\x0e\0\0\0",
        b"\0\1\0\x80\1" + bytes(130),
        b"\0\0\1\1",
    ],
)
def test_what_is_no_save_of_format_1(body):
    with pytest.raises(ValueError, match="^not a save$"):
        sections_of(body)
