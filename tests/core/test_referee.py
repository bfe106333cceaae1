"""Whole games, and the rules of time, with the core alone."""

import subprocess
import sys
from pathlib import Path

import pytest

from mathmaze_core.maze.grid import UP
from mathmaze_core.play import actions
from mathmaze_core.play.actions import HINT, JUDGED, KEEP, NEW_PHASE, PAUSE, PRESS, SKIP, VOTED
from mathmaze_core.play.modes import MODES, VERSIONS, mode_named
from mathmaze_core.ticks import PERIOD

from .table import Table

AT_THE_TABLE = [mode for mode in MODES if mode_named(mode).scene == "round"]


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("mode", AT_THE_TABLE)
def test_a_whole_game(mode, version):
    table = Table(mode=mode, version=version, win=3)
    game = table.game
    table.until("search")
    while table.referee.phase != "over":
        player = game.turn() or 0
        if player == game.rules.robot:
            table.until("right", "wrong")
        else:
            table.trace(player)
            assert table.act(PRESS, player) == NEW_PHASE | JUDGED | KEEP
        table.until("search", "over")
    assert 0 in game.winners() and game.cards_of(0) >= 3 and game.mistakes[0] == 0


def test_these_games_need_nothing_but_the_core():
    top = Path(__file__).resolve().parents[2]
    play = (
        f"import sys; sys.path.append({str(top)!r});"
        "from tests.core.test_referee import test_a_whole_game as play; play('robot', 'full');"
        "print(*{name.split('.')[0] for name in sys.modules if name.startswith('mathmaze')})"
    )
    printed = subprocess.check_output([sys.executable, "-P", "-c", play], text=True)
    assert printed.split() == ["mathmaze_core"]


def test_a_key_after_the_answer_clock_hands_in_the_path_as_it_stood():
    table = Table()
    table.until("search")
    table.act(PRESS)
    table.ms += 14999
    assert (table.act(UP), table.act(PAUSE)) == (actions.STEPPED, actions.NOTHING)
    table.ms += 1
    assert table.act(UP) & JUDGED
    assert (table.game.fault, table.game.trace.path) == ("not-on-edge", bytes([UP]))


def test_a_right_path_wins_when_the_clock_runs_out():
    table = Table(answer_seconds=3)
    table.until("search")
    table.trace(1)
    assert (table.until("right"), table.game.scores) == (3000, [0, 1])


@pytest.mark.parametrize("mode", AT_THE_TABLE)
def test_hints_are_never_given_in_a_race(mode):
    table = Table(mode=mode)
    table.until("search")
    for _ in range(6):
        table.act(PAUSE)
        table.act(HINT)
        table.act(actions.GO_ON)
    assert table.game.hints == (0 if mode in ("race", "robot") else 4)


def test_skipping_a_race_takes_every_button_that_works():
    table = Table(players=3)
    table.until("search")
    table.act(PAUSE)
    assert [table.act(SKIP, player) for player in (0, 0, 3, 1)] == [VOTED] * 4
    table.act(actions.TAKE_BACK_VOTES)
    table.referee.jammed = 1 << 1
    assert [table.act(SKIP, player) for player in (2, 0)] == [VOTED, NEW_PHASE | KEEP]
    table.until("search")
    assert (table.game.round, table.game.scores) == (2, [0, 0, 0])


def test_only_search_time_lights_cards():
    table = Table()
    table.until("search")
    lit = []
    for action, ms in [(None, 44000), (PAUSE, 90000), (PAUSE, 999), (None, 1), (None, 20000)]:
        table.act(UP if action is None else action)
        table.ms += ms
        table.referee.tick(table.ms % PERIOD)
        lit.append(table.game.lit)
    assert lit == [0, 0, 0, 1, 2]
