"""The race, through the real screens."""

from collections import Counter

import pytest

from classroom.puzzles.deals import deals
from classroom.puzzles.notation import grid_rows
from mathmaze_core.maze.path import cells_of
from mathmaze_ui import colours, sound
from mathmaze_ui.board import KEY_NAMES
from simulator.desktop.playtest import Playtest, keys_for, slip
from simulator.hosting import handhelds

DEALS = list(deals(7, 2, "full", 5, 9))


def race(board="pybadge", **settings):
    play = Playtest(board, "play", **{"code": 7} | settings)
    play.until("search")
    return play


def words(play):
    bar = play.app.scene.table.bar
    return play.app.scene.texts.get(bar.name).format(*bar.numbers)


def rgb(colour):
    return tuple(part & 0xF0 for part in colour.to_bytes(3, "big"))


def card_colour(play, cell):
    x, y, _, _ = play.app.scene.table.grid.box_of(cell)
    corner = (x + 4, y + 4)
    return tuple(part & 0xF0 for part in play.board.picture().getpixel(corner))


@pytest.mark.parametrize("board", [handheld.name for handheld in handhelds.every()])
def test_from_power_on_to_a_winner_and_a_rematch(board):
    play = Playtest(board, code=7)
    play.press("down", "p1")
    assert (play.phase, play.state()["language"]) == ("title", "bg")
    play.press("left", "left", "p2")
    for deal in DEALS:
        play.until("search")
        state = play.state()
        assert (state["grid"], state["target"]) == (grid_rows(deal.grid), deal.target)
        play.answer(2 - deal.round % 2)
    play.until("over")
    assert (play.state()["scores"], play.state()["winner"]) == ([5, 4], 1)
    play.press("p2")
    assert play.phase == "over"
    play.wait(1000)
    play.press("p2")
    play.until("search")
    assert play.state()["scores"] == [0, 0] and play.state()["code"] != 7


def test_the_error_card_moves_and_a_new_round_clears_it():
    play = race(players=3)
    play.answer(1, right=False)
    play.until("search")
    play.press("p1")
    assert (play.phase, play.state()["error_card"]) == ("search", 1)
    play.answer(3, right=False)
    play.until("search")
    assert play.state()["error_card"] == 3
    play.answer(1)
    play.until("search")
    state = play.state()
    assert (state["error_card"], state["scores"], state["round"]) == (None, [1, 0, 0], 2)


def test_tracing():
    play = race(answer_seconds=0)
    for keys, path in [
        ("p1 p1", ""),  # nothing to flip yet
        ("up p2", "U+"),
        ("p1", "U-"),
        ("right down left", "U- R+ D+"),  # the centre is used
        ("up", "U- R+"),
        ("right p1 right", "U- R+ R-"),
        ("up down right", "U- R+ R-"),  # outside, only the way back works
        ("left up", "U- R+ R- U+"),
    ]:
        play.press(*keys.split())
        assert (play.phase, play.state()["answering"], play.state()["path"]) == ("trace", 1, path)


def test_the_clock_judges_the_path_as_it_stands():
    play = race(answer_seconds=5)
    play.press("p1", *keys_for(play.game.solution(), "p1")[:-1])
    play.wait(5000)
    assert play.state()["scores"] == [1, 0]
    play.until("search")
    play.press("p2")
    play.press("menu", "up", "down")
    play.hold("left", 4500)
    assert play.phase == "trace"
    play.wait(200)
    assert (play.phase, play.state()["error_card"]) == ("wrong", 2)


def test_a_key_after_the_clock_has_run_out_is_too_late():
    play = race(answer_seconds=5)
    *steps, last, _ = keys_for(play.game.solution(), "p1")
    play.press("p1", *steps)
    play.board.now += 5000
    play.hands.edge(KEY_NAMES.index(last), True)
    play.wait(10)
    assert (play.phase, play.game.fault) == ("wrong", "not-on-edge")


def test_the_earlier_press_wins_by_a_millisecond():
    play = race()
    play.hands.edge(5, True)
    play.board.now += 1
    play.hands.edge(4, True)
    play.wait(10)
    assert play.state()["answering"] == 2


def test_ties_go_to_any_player_who_is_in():
    play, winners = race(players=4, answer_seconds=0), Counter()
    play.answer(1, right=False)
    play.until("search")
    for _ in range(240):
        play.press("p1+p2+p3+p4")
        winners[play.state()["answering"]] += 1
        play.press("menu")
        play.game.answering = None
        play.press("menu")
    assert set(winners) == {2, 3, 4} and min(winners.values()) > 55


def test_a_key_held_from_before_its_screen_does_nothing():
    play = Playtest(start="play")
    play.hands.edge(4, True)
    play.hands.edge(0, True)
    play.wait(9000)
    assert play.phase == "search"
    play.hands.edge(4, False)
    play.press("p1")
    assert play.phase == "trace"


def test_pausing_hides_the_grid_and_skipping_takes_everyone():
    play = race(players=3)
    play.wait(20)
    before = play.board.picture()
    play.hold("left", 1400)
    assert play.phase == "search"
    play.hold("left", 1600)
    assert play.phase == "pause" and card_colour(play, 20) == (0, 0, 0)
    play.press("p2")
    assert play.board.picture() == before
    play.press("menu", "down", "p1", "p2", "p1", "p4")
    assert play.phase == "pause"
    play.press("p3")
    play.until("search")
    assert (play.state()["round"], play.state()["scores"]) == (2, [0, 0, 0])


def test_leaving_keeps_the_game_even_in_mid_trace():
    play = race(answer_seconds=0)
    play.answer(2)
    play.until("search")
    before = play.state()
    play.press("p1", "up", "menu", "down", "down", "p1")
    assert (play.phase, play.state()["scores"]) == ("title", None)
    play.press("p1")
    play.until("search")
    assert play.state() == before


def test_a_long_search_lights_the_route_card_by_card():
    play = race()
    first, second = cells_of(play.game.solution())[1:3]
    white, gold = rgb(colours.WHITE), rgb(colours.GOLD)
    for ms, expected in [(44000, [white] * 2), (2000, [gold, white]), (18000, [gold, white])]:
        play.wait(ms)
        assert [card_colour(play, first), card_colour(play, second)] == expected
    play.press("menu")
    play.wait(60000)
    play.press("menu")
    assert card_colour(play, second) == white
    play.wait(2000)
    assert card_colour(play, second) == gold


def test_a_mistake_is_replayed_with_its_totals_and_its_reason():
    play = race()
    play.answer(1, right=False)
    bar, sums = play.app.scene.table.bar, []
    while play.phase == "wrong":
        sums.append((bar.sum, words(play)))
        play.wait(100)
    assert list(dict.fromkeys(sums)) == [
        ("3+5-1-2-5=0", "NOT QUITE"),
        ("3+5=8", "NOT QUITE"),
        ("3+5-1=7", "NOT QUITE"),
        ("3+5-1-2=5", "NOT QUITE"),
        ("3+5-1-2-5=0", "THAT IS NOT 10"),
    ]


def test_the_longest_path_is_replayed_within_ten_seconds():
    play = race()
    spiral = "up right down down left left up up up right right right down down down down"
    play.press("p1", *spiral.split(), *["left"] * 4, *["up"] * 5, "p1")
    assert len(play.game.trace.path) == 24
    play.wait(10000)
    assert play.phase == "search"


def test_it_dims_late_and_the_waking_press_does_nothing_else():
    play = race()
    play.wait(295000)
    assert not play.board.dimmed
    play.wait(10000)
    assert play.board.dimmed
    play.press("p1")
    assert (play.board.dimmed, play.phase) == (False, "search")
    title = Playtest(language="en")
    title.wait(61000)
    assert title.board.dimmed


def test_lights_and_sounds():
    play = race()
    play.wait(500)
    assert (play.board.colour, play.board.hertz) == (0, 0)
    play.hands.edge(5, True)
    play.wait(10)
    assert (play.board.colour, play.board.hertz) == (colours.LOOKS[1], sound.PRESS[0])
    play.hands.edge(5, False)
    play.press(*keys_for(slip(play.game.solution()), "p2"), "p2")
    assert play.board.hertz == sound.WRONG[0]
    play.until("search")
    assert (play.board.colour, play.board.hertz) == (0, 0)


def test_muting_is_remembered():
    play = race()
    play.press("menu", "left", "p1")
    again = Playtest(start="resume", nvm=play.nvm)
    heard = []
    again.board.tone = heard.append
    again.answer(1)
    assert again.phase == "right" and not any(heard)


def won(**settings):
    play = race(win=1, **settings)
    play.answer(2)
    return play


def test_closing_during_the_last_verdict_keeps_who_won():
    again = Playtest(start="resume", nvm=won().nvm, language="en")
    assert (again.phase, again.state()["winner"]) == ("over", 2)
    assert Playtest(start="resume", nvm=again.nvm, language="en").phase == "title"


def test_a_winner_who_keeps_pressing_sees_the_result_and_starts_nothing():
    play = won()
    for _ in range(60):
        play.press("p2")
        play.wait(220)
    assert (play.phase, play.state()["winner"]) == ("over", 2)
    play.wait(1000)
    play.press("p2")
    assert play.phase == "countdown"


@pytest.mark.parametrize("lock", [0, 1])
@pytest.mark.parametrize("mode", ["journey", "practice"])
def test_play_again_after_a_resumed_game_plays_that_game_again(mode, lock):
    saved = race(win=1, mode="turns", level=1).nvm
    play = Playtest(start="resume", nvm=saved, mode=mode, level=3, lock=lock, language="en")
    play.answer(1)
    play.answer(2)
    play.until("over")
    play.wait(1000)
    play.choose("again")
    for each in (play, Playtest(start="resume", nvm=play.nvm, language="en")):
        assert (each.state()["mode"], each.state()["level"]) == ("turns", 3 if lock else 1)
