"""The journey through its real screens, played from what `mathmaze stages --json` prints."""

import pytest

from mathmaze_core.pupils.answer import RIGHT
from mathmaze_core.pupils.record import HINTS
from simulator.desktop.playtest import Playtest
from tests.records import records_in

from ..running import headless
from ..tools.assets import brute_force as brute
from ..tools.assets.printed_stages import of_stage

NAMES = {"U": "up", "D": "down", "L": "left", "R": "right"}
SHOWN = ("stage", "puzzle", "grid", "target", "card", *brute.TWISTS)
LESSONS = (1, 11, 15, 24, 31, 34, 36, 41)


def begin(stage=None, pupils=None, **options):
    flags = {"mode": "journey", "stage": stage, "pupils": pupils}
    flags = {name: value for name, value in flags.items() if value}
    return Playtest(start="play", flags=flags, language="en", **options)


def keys(path):
    """On a path that ends on its first edge card, the last step also points out of the maze."""
    steps = path.split()
    walk = [key for step in steps for key in [NAMES[step[0]], "p1"][: 1 + (step[1] == "-")]]
    return ["p1", *walk, NAMES[steps[-1][0]], "p1"]


def printed(play):
    state = play.state()
    return of_stage(state["stage"])[state["puzzle"] - 1]


def solve(play):
    play.until("search")
    play.press(*keys(printed(play)["solution"]))
    assert play.phase == "right"


def miss(play):
    play.until("search")
    path = printed(play)["solution"]
    play.press(*keys(path[:-1] + "+-"[path[-1] == "+"]))
    assert play.phase == "wrong"
    play.until("search")


def finish(play, misses=0):
    for puzzle in range(3):
        if puzzle < misses:
            miss(play)
        solve(play)
    play.until("map")


def passes(play, phase):
    began = play.board.now
    play.until(phase)
    assert play.board.now - began <= 10_000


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


def test_it_is_the_last_picture_of_the_title_and_leads_back_there():
    play = Playtest(language="en")
    assert play.app.screen.chooser.names[:4] == ["race", "setup", "learn", "journey"]
    play.choose("journey")
    assert (play.phase, play.state()["mode"], play.state()["stage"]) == ("map", "journey", 1)
    play.press("p2", "p2", "menu")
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


@pytest.mark.parametrize("level, reached", [(1, [1]), (2, [1, 11]), (5, [1, 11, 21, 31, 41])])
def test_a_level_opens_the_first_stage_of_as_many_worlds(level, reached):
    play, seen = begin(level=level), set()
    for _ in range(7):
        seen.add(play.state()["stage"])
        play.press("right")
    assert sorted(seen) == reached
    play.press(*["left"] * 7)
    assert (play.phase, play.state()["stage"]) == ("map", 1)


def test_the_figure_walks_on_by_itself_and_follows_the_road_s_turns():
    play = begin(4, level=1)
    finish(play, misses=3)
    figure = play.app.screen.figure
    start = (figure.sprite.x, figure.sprite.y)
    play.wait(2500)
    stone = play.app.screen.land.stones[5]
    assert figure.sprite.y < start[1]
    assert stone.x < figure.sprite.x < stone.x + stone.tile_width - figure.sprite.tile_width
    for key, stage in (("left", 5), ("right", 4), ("up", 5), ("down", 4), ("left", 1)):
        play.press(key)
        assert play.state()["stage"] == stage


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
    (state,) = headless("state", "--start", "journey", "--stage", 41)
    assert (state["phase"], state["stage"], state["puzzle"], state["steps"]) == ("search", 41, 1, 3)
