from simulator.desktop.playtest import Playtest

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
    again.press("right", "p1")  # past the offer to go on with that game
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


def test_a_code_is_set_for_the_next_game_only():
    play = set_up(win=1)
    play.press(*["down"] * 9, "right", "down", "left", "up", "up", "p1")
    play.choose("race")
    assert play.state()["code"] == 29
    play.answer(1)
    play.until("over")
    play.wait(1000)
    play.press("p1")
    assert play.state()["code"] != 29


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
    assert play.app.screen._game.scores == [0]
    play.press("p1")
    assert play.app.screen._game.scores == [1]
    play.until("title")
    again = Playtest(nvm=play.nvm, language="en")
    again.press("p1")
    assert again.phase == "countdown"


def test_the_tutorial_ends_within_a_minute_even_untouched():
    play = Playtest(language="en")
    play.press("p1")
    play.wait(55000)
    assert play.phase == "title"
