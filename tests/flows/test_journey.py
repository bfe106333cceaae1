"""The journey through its real screens, played from what `mathmaze stages --json` prints."""

import pytest

from mathmaze_core.pupils.answer import RIGHT
from mathmaze_core.pupils.record import HINTS
from simulator.desktop.playtest import Playtest
from tests.records import records_in

from ..running import headless
from ..tools.assets import brute_force as brute
from ..tools.assets.printed_stages import of_stage
from .travelling import begin, finish, keys, miss, passes, printed, solve

SHOWN = ("stage", "puzzle", "grid", "target", "card", *brute.TWISTS)
LESSONS = (1, 11, 15, 24, 31, 34, 36, 41)


def test_all_sixty_stages(modules):
    """The built modules play the first two and the last of each world's stages."""
    play = begin(level=1)
    for stage in range(1, 61):
        if modules == "built" and stage % 10 not in (0, 1, 4):
            continue
        if modules == "built":
            play = begin(stage, nvm=play.nvm)
        else:
            assert (play.phase, play.state()["stage"]) == ("map", stage)
            play.press("p1")
            assert play.phase == ("lesson" if stage in LESSONS else "search")
            passes(play, "search")
        for puzzle in of_stage(stage):
            play.until("search")
            state = play.state()
            assert [state[field] for field in SHOWN] == [puzzle[field] for field in SHOWN]
            solve(play)
        play.until("map", "cheer")
        assert play.phase == ("map" if stage % 10 else "cheer")
        passes(play, "map")
        assert play.state()["stars"][stage - 1] == 3
    assert modules == "built" or play.state()["stars"] == [3] * 60


def test_it_is_a_picture_of_the_title_and_leads_back_there():
    play = Playtest(language="en")
    play.choose("journey")
    assert (play.phase, play.state()["mode"], play.state()["stage"]) == ("map", "journey", 1)
    play.press("p2")
    play.until("search")
    play.press("menu")
    play.choose("leave")
    assert (play.phase, play.state()["stars"]) == ("map", [0] * 60)
    play.hold("left", 1600)
    assert (play.phase, play.state()["mode"]) == ("title", "race")


def test_stars_are_saved_at_the_hand_in_and_a_replay_never_lowers_them():
    play = begin(2)
    miss(play)
    for _ in range(3):
        solve(play)
    for misses, best in ((3, 2), (0, 3), (1, 3)):
        play = begin(2, nvm=play.nvm)
        assert play.state()["stars"][1] >= 2
        finish(play, misses)
        assert play.state()["stars"][:3] == [0, best, 0]
    assert begin(nvm=play.nvm).state()["stage"] == 3


def test_after_two_misses_the_d_pad_gives_hints_until_the_path_shows():
    play = begin(18)
    miss(play)
    play.press("up")
    assert play.game.hints == 0
    miss(play)
    pictures = {play.board.picture().tobytes()}
    for _ in range(4):
        play.press("up")
        pictures.add(play.board.picture().tobytes())
    assert (play.phase, len(pictures), play.game.hints) == ("search", 5, 4)
    solve(play)


@pytest.mark.parametrize("stage, twist", [(34, "key"), (36, "door"), (41, "steps")])
def test_a_path_that_ignores_the_twist_is_replayed_and_tried_again(stage, twist):
    play = begin(stage)
    puzzle = printed(play)
    bait = min(
        brute.winners(brute.without(puzzle, twist), 6).keys() - brute.winners(puzzle, 6).keys()
    )
    play.press(*keys(bait))
    assert play.phase == "wrong"
    play.until("search")
    assert printed(play) == puzzle


def test_stars_answers_and_hints_are_the_seated_pupil_s():
    play = begin(1, pupils=(7,))
    play.press("menu")
    play.choose("answer")
    finish(play, misses=1)
    record = records_in(play.machine.store)[7]
    assert (record.answers(), record.counts[RIGHT], record.counts[HINTS]) == (4, 3, 1)
    for pupils, stars, stage in (((7,), 2, 2), ((8,), 0, 1), (None, 0, 1)):
        state = begin(pupils=pupils, nvm=play.nvm).state()
        assert (sum(state["stars"]), state["stage"]) == (stars, stage)


def test_a_saved_game_is_left_alone():
    race = Playtest(start="play", code=7, language="en")
    race.answer(2)
    race.until("search")
    finish(begin(1, nvm=race.nvm))
    resumed = Playtest(start="resume", nvm=race.nvm, code=7, language="en")
    resumed.until("search")
    assert resumed.state() == race.state() | {"stars": [3] + [0] * 59}


def test_the_flags_of_play(modules):
    if modules == "built":
        pytest.skip("the command runs the source")
    assert headless("state", "--start", "journey")[0]["phase"] == "map"
    lesson, state = headless("state\nwait 10000\nstate", "--start", "journey", "--stage", 41)
    assert (lesson["phase"], lesson["stage"]) == ("lesson", 41)
    assert (state["phase"], state["stage"], state["puzzle"], state["steps"]) == ("search", 41, 1, 3)


def test_in_world_1_the_button_hands_in_a_right_sum_as_it_stands():
    play = begin(1)
    play.press("p1", "right", "p1")
    assert (play.phase, play.state()["scores"]) == ("right", [1])


@pytest.mark.parametrize("stage", [3, 18])
def test_the_first_hint_shows_while_a_path_is_being_traced(stage):
    play = begin(stage)
    play.press("p1", "up", "menu")
    play.choose("go_on")
    play.wait(1000)
    before = play.board.picture().tobytes()
    play.press("menu")
    play.choose("hint")
    play.wait(1000)
    assert (play.phase, play.game.hints, play.state()["path"]) == ("trace", 1, "U+")
    assert play.board.picture().tobytes() != before


def test_too_many_steps_and_too_few_are_told_apart():
    play, said = begin(41), {}
    puzzle = printed(play)
    ways = brute.winners(brute.without(puzzle, "steps"), 6)
    for path in (min(ways, key=len), max(ways, key=len)):
        play.press(*keys(path))
        while play.phase == "wrong":
            said[len(path.split()) > puzzle["steps"]] = play.app.scene.table.bar.name
            play.wait(100)
    assert said == {False: "too_few_steps", True: "too_many_steps"}


@pytest.mark.parametrize("board", ["pybadge", "picosystem", "picopad"])
@pytest.mark.parametrize("stage", [None, 1, 50])
def test_the_pupil_s_own_picture_is_on_the_map_and_the_stage(board, stage):
    plays = [begin(stage, board=board, pupils=(pupil,), aids=1) for pupil in (7, 8)]
    assert plays[0].board.picture().tobytes() != plays[1].board.picture().tobytes()
