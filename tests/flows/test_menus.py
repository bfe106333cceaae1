import pytest

from simulator.desktop.playtest import Playtest
from tests.ui.test_store import record

SETTINGS = ("mode", "players", "level", "version", "win", "win_1", "reshuffle", "answer_seconds")


def set_up(**settings):
    play = Playtest(language="en", **settings)
    play.press("left", "p1")
    assert play.phase == "setup"
    return play


def test_everything_can_be_set_and_is_two_presses_away_after_power_on():
    play = set_up()
    play.press("down", "right", "down", "left", "down", "right", "down", "right")
    play.press("down", "right", "right", "down", "down", "down", "left", "down", "left")
    play.press("down", "down", "right", "down", "right", "down", "p1")
    Playtest(nvm=play.nvm, language="en").choose("race")
    again = Playtest(nvm=play.nvm, language="en")
    again.press("right", "p1", "right", "p1")  # past the offers to go on with that game
    assert [again.app.scene.settings.get(key) for key in SETTINGS] == [
        "race",
        3,
        1,
        "green",
        6,
        2,
        4,
        14,
    ]
    assert (again.state()["language"], again.app.scene.settings.get("sound")) == ("bg", 0)
    assert (again.phase, again.state()["goals"]) == ("countdown", [2, 6, 6])


def win_and(play, choice):
    play.answer(1)
    play.until("over")
    play.wait(1500)
    play.choose(choice)


@pytest.mark.parametrize("typed", [False, True])
def test_each_game_from_the_title_has_the_set_code_and_a_rematch_the_next(typed):
    play = set_up(win=1) if typed else set_up(win=1, code=29)
    if typed:
        play.press(*["down"] * 9, "right", "down", "left", "up", "up")
    play.press("p1")
    codes = []
    for _ in range(2):
        play.choose("race")
        for choice in ("again", "leave"):
            codes.append(play.state()["code"])
            win_and(play, choice)
    assert codes == [29, 30, 29, 30]


def test_under_the_lock_the_next_pair_gets_the_teachers_code_again():
    play = set_up(win=1, code=7, lock=1)
    play.press(*["down"] * 9, "right", "up", "p1")
    play.choose("race")
    assert play.state()["code"] == 8
    win_and(play, "leave")
    play.choose("race")
    assert play.state()["code"] == 7


@pytest.mark.parametrize(
    ("company", "mode"),
    [("alone", "practice"), ("alone", "robot"), ("alone", "journey"), ("with_friends", "turns")],
)
def test_alone_and_together_lead_to_a_game_and_leave_the_set_up_as_it_is(company, mode):
    play = Playtest(language="en")
    play.choose(company)
    play.choose(mode)
    assert play.state()["mode"] == mode and play.phase in ("countdown", "map")
    if play.phase == "countdown":
        play.until("search")
    play.press("menu")
    if play.phase == "pause":
        play.choose("leave")
    assert (play.phase, play.state()["mode"]) == ("title", "race")


def test_the_lock_offers_no_other_game_than_the_teachers_and_the_journey():
    names = Playtest(language="en", lock=1, mode="turns").app.screen.chooser.names
    assert names == ["turns", "setup", "learn", "journey"]


@pytest.mark.parametrize("way", [["race"], ["alone", "robot"], ["with_friends", "together"]])
def test_a_saved_game_is_replaced_only_after_asking(way):
    first = Playtest(start="play", language="en")
    first.answer(1)
    play = Playtest(nvm=first.nvm, language="en")
    for answer, scores in (("p1", [1, 0]), ("right p1", [0, 0])):
        for choice in way:
            play.choose(choice)
        assert (play.phase, play.state()["choice"]) == ("replace", "go_on")
        play.press(*answer.split())
        play.until("search")
        assert play.state()["scores"] == scores
        play.press("menu")
        play.choose("leave")


def test_the_journey_asks_nothing_since_it_leaves_the_saved_game():
    play = Playtest(nvm=Playtest(start="play").nvm, language="en")
    play.choose("journey")
    assert play.phase == "map"
    assert Playtest(start="resume", nvm=play.nvm).phase == "countdown"


@pytest.mark.parametrize("where", ["file", "flags"])
def test_a_childs_level_does_not_come_back_locked_in(where):
    play = set_up()
    play.press("down", "down", "right", "right", "right", "p1")
    lock = {"lock": 1} if where == "file" else {"flags": {"lock": 1}}
    levels = [Playtest(nvm=play.nvm, **more).state()["level"] for more in ({}, lock)]
    assert levels == [5, 2]


def test_the_topics_row_stays_picked_while_the_levels_row_comes_and_goes():
    play = set_up()
    play.press("up", "right")
    assert (play.state()["topic"], play.state()["choice"]) == ("tens", "topic")
    assert "level" not in play.app.screen.chooser.names
    play.press("left")
    assert (play.state()["topic"], play.state()["choice"]) == ("sums", "topic")


def test_each_power_on_takes_a_fresh_code():
    codes = {Playtest(start="play", seed=seed).state()["code"] for seed in range(8)}
    assert len(codes) == 8 and max(codes) > 50000


def test_the_lock_leaves_pupils_the_code_the_players_and_the_sound():
    play = set_up(lock=1)
    play.press(*["left", "down"] * 14)
    assert play.app.scene.settings.chosen == {"players": (4, None), "sound": (0, None)}
    play.press("up", "up", "up", "p1", "up", "p1")
    assert play.state()["code"] == 1


def test_the_teachers_change_wins_and_otherwise_the_devices_choice_stays():
    play = set_up(level=1)
    play.press("right", "down", "down", "right")
    play.wait(3500)

    def in_force(**settings):
        state = Playtest(nvm=play.nvm, **settings).state()
        return state["mode"], state["level"]

    assert in_force(level=1, win=9) == ("turns", 2)
    assert in_force(level=4) == ("turns", 4)
    assert in_force(level=1) == ("turns", 1)
    assert in_force(mode="robot") == ("robot", 2)


def test_problems_are_shown_and_the_game_starts_with_defaults(capsys):
    play = Playtest(start="play", level=9, levle=1, mdoe="x", win=2)
    assert play.phase == "notice"
    play.wait(8000)
    assert (play.phase, play.state()["level"], play.state()["win"]) == ("search", 2, 2)
    said = capsys.readouterr().err
    assert "MATHMAZE_LEVEL = 9" in said and "1-5" in said and "MATHMAZE_LEVLE" in said


def test_the_tutorial_is_offered_once_and_takes_only_the_key_it_shows():
    play = Playtest(language="en")
    play.press("p1", "left", "p2", "up", "p1", "right", "right", "p1", "right")
    assert play.app.screen.game.scores == [0]
    play.press("p1")
    assert play.app.screen.game.scores == [1]
    play.until("title")
    again = Playtest(nvm=play.nvm, language="en")
    again.press("p1")
    assert again.phase == "countdown"


def test_the_tutorial_ends_within_a_minute_and_a_half_even_untouched():
    play = Playtest(language="en")
    play.press("p1")
    play.wait(90000)
    assert play.phase == "title"


def test_a_newer_releases_save_is_named_at_power_on():
    nvm, later = Playtest().nvm, record(4, b"anything")
    nvm[: len(later)] = later
    play = Playtest(nvm=nvm, language="en")
    assert play.phase == "notice"
    play.press("p1")
    assert play.phase == "title"
