"""The mode for the projector."""

import pytest

from classroom.puzzles.deals import deals
from classroom.puzzles.notation import grid_rows
from mathmaze_core.maze.path import total_of
from mathmaze_core.saves.sections import GAME
from simulator.desktop.playtest import Playtest, keys_for, slip
from tests.records import records_in

DEALS = {deal.round: (grid_rows(deal.grid), deal.target) for deal in deals(7, 3, "full", 2, 5)}


def show(round_=None, **settings):
    flags = {"round": round_} if round_ else None
    return Playtest(start="play", flags=flags, **{"mode": "show", "code": 7} | settings)


def test_left_and_right_go_through_the_codes_rounds():
    play, rounds = show(4, level=3, reshuffle=2, class_size=30), []
    for key in ["right", *["left"] * 5, "right", "right"]:
        state = play.state()
        assert (state["phase"], state["grid"], state["target"]) == ("show", *DEALS[state["round"]])
        rounds.append(state["round"])
        play.press(key)
    assert rounds == [4, 5, 4, 3, 2, 1, 1, 2]


def test_a_button_uncovers_each_way_and_then_covers_them():
    play = show(3, level=3)
    covered, state, seen = play.board.picture().tobytes(), play.state(), []
    for number in range(1, state["ways"] + 1):
        play.press(f"p{1 + number % 2}")
        seen.append(play.state()["way"])
        assert play.app.scene.table.bar.sum.endswith(f"={state['target']}")
    assert len(set(seen)) == state["ways"] > 1 and seen == sorted(seen, key=len)
    play.press("down")
    assert play.state()["way"] == seen[-2]
    play.press("p1", "p1")
    assert (play.state(), play.board.picture().tobytes()) == (state, covered)


@pytest.mark.parametrize("version", ["full", "free"])
def test_children_trace_their_own_and_the_round_stays_with_no_score(version):
    play = show(2, version=version)
    before, path = play.state(), play.game.solution()
    total = ["up"] * total_of(play.game.dealer.grid, path) * (version == "free")
    for tried, count, verdict in ((slip(path), [], "wrong"), *[(path, total, "right")] * 2):
        play.press("up", *keys_for(tried, "p2"), *count, "p2")
        assert play.phase == verdict
        play.until("show")
        assert play.state() == before
    play.press("up", "left", "menu")
    assert play.state() == before


def test_it_waits_for_the_teacher_and_leaves_the_saved_game_alone():
    race = Playtest(start="play", code=3)
    race.answer(2)
    saved = race.machine.store.get(GAME)
    play = show(nvm=race.nvm)
    picture = play.board.picture().tobytes()
    play.wait(400_000)
    assert play.board.picture().tobytes() == picture and not play.app.dimmed
    play.press("up", *keys_for(play.game.solution(), "p1"), "p1")
    assert not play.game.lit
    play.until("show")
    play.press("menu")
    play.choose("leave")
    assert (play.phase, play.machine.store.get(GAME)) == ("title", saved)


@pytest.mark.parametrize("code", [{}, {"code": 7}])
def test_a_pause_asks_and_the_round_comes_back_after_leaving_or_a_cut(code):
    play = Playtest(start="play", mode="show", language="en", **code)
    play.press("right", "right")
    before, picture = play.state(), play.board.picture().tobytes()
    play.hold("down", 1600)
    assert play.phase == "pause"
    play.press("p1")
    assert (play.state(), play.board.picture().tobytes()) == (before, picture)
    again = Playtest(start="play", nvm=play.nvm, seed=9, mode="show", language="en", **code)
    assert again.state() == before
    again.press("menu")
    again.choose("leave")
    again.choose("show")
    assert again.state() == before


def test_another_code_or_a_round_that_is_asked_for_wins_and_play_again_moves_on():
    play = show(5)
    for round_, code, expected in ((2, 7, (7, 2)), (None, 9, (9, 1))):
        play = show(round_, nvm=play.nvm, code=code)
        assert (play.state()["code"], play.state()["round"]) == expected
    play.press("right", "menu")
    play.choose("again")
    for each in (play, show(nvm=play.nvm, code=9)):
        assert (each.phase, each.state()["code"], each.state()["round"]) == ("show", 10, 1)


def test_a_volunteer_is_not_recorded_as_a_seated_pupil():
    play = Playtest(start="play", flags={"pupils": (3, 4)}, mode="show", code=7, class_size=30)
    play.press("up", *keys_for(play.game.solution(), "p1"), "p1")
    assert (play.phase, play.state()["pupils"]) == ("right", [None])
    play.until("show")
    assert not records_in(play.machine.store)


@pytest.mark.parametrize("board", ["pybadge", "picosystem", "picopad"])
@pytest.mark.parametrize("topic", ["first", "hundreds"])
def test_the_cues_are_on_the_screen_beside_any_grid(board, topic):
    play = Playtest(board, "play", mode="show", topic=topic, language="en")
    play.press("p1")
    assert play.phase == "show"
    assert all(x >= 0 and y >= 0 for x, y, _, _ in play.board.canvas._drawn)
