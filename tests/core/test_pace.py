"""What the Referee does when. Scripts wait by the clock, so these times may never change."""

import pytest

from mathmaze_core.maze.grid import UP
from mathmaze_core.play.actions import (
    BEAT,
    GO_ON,
    HINT,
    HINTED,
    JUDGED,
    KEEP,
    LEAVE,
    LIT,
    NEW_PHASE,
    NOTHING,
    PAUSE,
    PRESS,
    SKIP,
    STEPPED,
    TAKE_BACK_VOTES,
    VOTED,
)
from mathmaze_core.play.referee import Referee
from mathmaze_core.ticks import PERIOD

from .table import Table, dealt, steps


def searching(**chosen):
    table = Table(**chosen)
    table.until("search")
    return table


def test_the_countdown_cannot_be_held_or_played_in():
    table = Table()
    table.referee.held = True
    assert {table.act(action) for action in (UP, PRESS, PAUSE, SKIP)} == {NOTHING}
    assert table.referee.tick(table.ms + 119) == NOTHING
    assert table.events() == [(120, BEAT)] * 14 + [(120, NEW_PHASE)]


def test_a_saved_round_is_taken_up_and_not_dealt_again():
    game = dealt()
    assert (Referee(game, None, 0).phase, game.round) == ("countdown", 1)


def test_a_right_answer():
    table = searching(win=2)
    for then in ("countdown", "over"):
        table.until("search")
        table.trace(0)
        table.act(PRESS)
        assert table.events() == [(1300, BEAT), (1300, NEW_PHASE | KEEP * (then == "over"))]
        assert table.referee.phase == then
    assert table.next_event()[1] == NOTHING


@pytest.mark.parametrize(
    ("path", "gap"), [("U+ U+", 800), ("U+ L+ D+ D+ D+", 680), ("U+ L+ D+ D+ R+ R+ R+", 485)]
)
def test_a_wrong_answer_is_worked_through_a_step_at_a_time(path, gap):
    table, length = searching(), len(steps(path))
    table.trace(0, steps(path))
    table.act(PRESS)
    assert table.events() == [(1200, BEAT)] + [(gap, BEAT)] * (length - 1) + [(2800, NEW_PHASE)]
    assert table.referee.phase == "search"


def test_no_answer_at_all_has_one_beat():
    table = searching(answer_seconds=1)
    table.act(PRESS)
    assert table.referee.time_left((table.ms + 400) % PERIOD) == 600
    assert table.referee.time_left((table.ms + 1400) % PERIOD) == 0
    assert table.events() == [(1000, NEW_PHASE | JUDGED | KEEP)]
    assert table.events() == [(1200, BEAT), (2800, NEW_PHASE)]


def test_a_verdict_that_a_late_key_brings_starts_at_that_key():
    table = searching(answer_seconds=1)
    table.act(PRESS)
    table.ms += 1500
    assert (table.act(UP) & JUDGED, table.next_event()) == (JUDGED, (1200, BEAT))


@pytest.mark.parametrize(("version", "then"), [("full", "answer"), ("free", "countdown")])
def test_a_round_that_all_have_missed(version, then):
    table = searching(mode="turns", version=version)
    while not table.game.decided:
        table.until("search")
        player = table.game.turn()
        for action in (PRESS, UP, UP, UP, PRESS):
            table.act(action, player)
    table.events()
    assert table.referee.phase == then


@pytest.mark.parametrize("mode", ["turns", "robot"])
def test_outside_a_race_between_children_one_button_skips_and_the_answer_is_shown(mode):
    table = searching(mode=mode)
    table.act(PAUSE)
    assert (table.referee.voters(), table.act(SKIP)) == (0, NEW_PHASE | KEEP)
    assert table.events() == [(350, BEAT)] + [(700, BEAT)] * 3 + [(2600, NEW_PHASE)]
    assert table.referee.phase == "countdown"


def test_a_held_verdict_stays_for_up_to_a_minute():
    table = searching()
    table.trace(0)
    table.act(PRESS)
    table.referee.held = True
    events = table.events()
    assert set(events[2:-1]) == {(40, NOTHING)} and events[-1] == (40, NEW_PHASE)
    assert sum(ms for ms, _ in events) == 60000


def test_six_cards_light_up_and_a_pause_loses_no_time():
    table = searching()
    for _ in range(2):
        table.ms += 10000
        table.act(PAUSE)
        assert table.next_event()[1] == NOTHING
        table.act(GO_ON)
    events = [(*table.next_event(), table.game.lit) for _ in range(7)]
    assert events[:6] == [(25000, LIT, 1)] + [(20000, LIT, lit) for lit in range(2, 7)]
    assert events[6][1:] == (NOTHING, 6)
    table.act(PAUSE)
    assert table.game.lit == 6


def test_a_light_that_is_due_is_not_lost_to_a_call():
    table = searching()
    table.ms += 45000
    table.act(PRESS)
    assert (table.game.lit, table.game.searched_ms) == (1, 45000)


def test_only_the_answerers_button_counts_but_alone_any_does():
    table = searching(answer_seconds=0)
    assert [
        table.act(*move) for move in [(PRESS, 1), (UP, 0), (PRESS, 0), (HINT, 1), (PRESS, 1)]
    ] == [NEW_PHASE, STEPPED, NOTHING, NOTHING, STEPPED]
    assert table.next_event()[1] == NOTHING
    alone = searching(mode="practice")
    assert (alone.act(PRESS, 3), alone.game.answering) == (NEW_PHASE, 0)


def test_the_pause_goes_back_to_where_it_came_from():
    table = searching(mode="together")
    table.act(PRESS, 1)
    said = [table.act(action) for action in (PAUSE, UP, LEAVE, TAKE_BACK_VOTES, HINT)]
    assert said == [NEW_PHASE, NOTHING, KEEP, VOTED, NEW_PHASE | HINTED]
    assert (table.referee.phase, table.game.hints) == ("trace", 1)
    assert [table.act(PAUSE), table.act(GO_ON), table.game.hints] == [NEW_PHASE, NEW_PHASE, 1]


def test_a_vote_to_skip_lasts_only_for_its_pause():
    table = searching()
    table.act(PAUSE)
    assert (table.act(HINT), table.act(SKIP, 1), table.referee.votes) == (NOTHING, VOTED, 0b10)
    table.act(TAKE_BACK_VOTES)
    assert (table.referee.votes, table.act(SKIP, 0)) == (0, VOTED)
    table.act(GO_ON)
    table.act(PAUSE)
    assert [table.act(SKIP, 1), table.act(SKIP, 0)] == [VOTED, NEW_PHASE | KEEP]
