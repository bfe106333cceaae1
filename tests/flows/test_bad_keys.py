"""Keys that bounce, stick, collide or get lost."""

from mathmaze_ui.board import KEY_NAMES, LOST_EVENTS, P1
from simulator.desktop.playtest import Playtest, keys_for

from .test_race import race


def bounce(play, name):
    for pressed, ms in [(1, 1), (0, 2), (1, 1), (0, 3), (1, 80), (0, 1), (1, 2), (0, 60)]:
        play.hands.edge(KEY_NAMES.index(name), bool(pressed))
        play.wait(ms)


def test_a_bouncing_key_is_one_press():
    play = race()
    for key in ("p1", *keys_for(play.game.solution(), "p1"), "p1"):
        bounce(play, key)
    assert play.state()["scores"] == [1, 0]


def test_stuck_keys_block_nobody():
    play = race()
    play.hands.edge(0, True)
    play.wait(2000)
    play.press("p2")
    play.hands.edge(4, True)
    play.until("wrong")
    play.until("search")
    play.wait(5000)
    play.answer(2)
    assert play.state()["scores"] == [0, 1]
    play.answer(2, right=False)
    play.until("search")
    play.press("menu", "right", "p2")
    assert play.phase == "answer"


def test_a_button_that_sticks_in_a_trace_with_no_clock_leaves_a_way_out():
    play = race(mode="turns")
    play.hands.edge(4, True)
    play.hold("up", 1600)
    play.press("right", "p2")
    play.until("search")
    assert play.state()["turn"] == 2


def test_opposite_directions_at_once_are_no_step():
    play = race()
    play.press("p1", "up+down", "left+right", "left")
    assert play.state()["path"] == "L+"


def test_a_lost_release_neither_pauses_nor_deadens_its_key():
    play = race()
    play.hands.edge(0, True)
    play.wait(50)
    play.board.edge(LOST_EVENTS, False)
    play.wait(3000)
    play.press("p1", "up")
    assert play.state()["path"] == "U+"


def test_the_clock_and_a_close_race_survive_the_ticks_wrap():
    play = Playtest(start="play")
    play.wait(64999)
    play.hands.edge(5, True)
    before = play.board.ticks()
    play.board.now += 2
    play.hands.edge(4, True)
    assert play.board.ticks() < before
    play.wait(14900)
    assert play.state()["answering"] == 2
    play.wait(200)
    assert play.phase == "wrong"


def test_a_press_counts_from_a_screens_picture_on_although_it_is_still_being_saved():
    play = Playtest(start="play", mode="practice", code=7)
    play.until("search")
    memory, board = play.app.shared.memory, play.board

    def slow_write():
        del memory.write
        board.now += 100
        board.edge(P1, True)
        board.now += 100

    play.press("menu")
    memory.write = slow_write
    play.press("menu")
    assert play.phase == "trace"
