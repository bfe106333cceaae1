"""For a child who cannot read or see, or who wants less motion."""

import re

from tools.deploy.page import npm

from .player import Fingers, answer_by_keys, solution

RACE = "start=race&code=7&level=3"
_VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => [
      { name: "far", lang: "en-US", localService: false, default: true },
      { name: "far", lang: "bg-BG", localService: false },
      { name: "near", lang: "en-GB", localService: true },
    ],
    speak: ({ voice, text }) => spoken.push(voice.name + ": " + text),
    cancel() {},
  } });"""


def told(tab, words):
    tab.page.wait_for_function("(w) => narration.textContent.includes(w)", arg=words, polling=10)
    return tab.page.text_content("#narration")


def test_a_round_is_played_by_keyboard_and_screen_reader(restart):
    tab = restart(RACE)
    tab.until("search")
    said = told(tab, "Make 9")
    assert "at least one minus" in said
    assert "The middle is 5. Up 8, Down 2, Left 7, Right 6" in said
    assert tab.page.get_by_role("button", name="3, row 2, column 2").count() == 1
    tab.press("p1", "up", "left")
    said = told(tab, "5 plus 8 plus 3")
    assert "Up 7" in said and "16" not in said, "the running total is the child's work"
    tab.press("up")
    told(tab, "plus 7. Up way out")
    tab.press("p1")
    told(tab, "minus 7")
    tab.press("up", "p1")
    told(tab, "well done")


def test_the_register_says_who_is_picked(restart):
    tab = restart("start=practice&class_size=9")
    tab.press("right", "right")
    told(tab, "Pupil 2")


def test_a_switch_plays_by_the_buttons_of_the_areas(restart):
    tab = restart(RACE)
    tab.until("search")
    cards = ("8, row 2, column 3", "3, row 2, column 2", "7, row 1, column 2")
    for name in ("Player 2: DONE!", *cards, "Turn sign 3", "Hand it in"):
        tab.page.get_by_role("button", name=name).press("Enter")
        tab.wait(500)
    assert tab.state()["scores"] == [0, 1]


def test_the_tournament_rule_hides_the_cards_from_the_reader_too(restart):
    tab = restart(RACE + "&strict=1")
    tab.until("search")
    tab.press("p1", "up")
    told(tab, "Up ?, Down 5, Left ?, Right ?")


def test_only_the_devices_own_voices_speak(open_tab):
    tab = open_tab(RACE, before=_VOICES)
    tab.page.click("#speak")
    tab.until("search")
    told(tab, "Make 9")
    assert re.match("near: .*Make 9. Green card", tab.page.evaluate("spoken.splice(0).at(-1)"))
    tab.go("start=race&code=8&language=bg")
    tab.until("search")
    told(tab, "Направи")
    assert tab.page.evaluate("spoken") == []


def test_with_reduced_motion_the_title_and_the_winner_stand_still(open_tab):
    tab = open_tab(device={"reduced_motion": "reduce"})
    for address in ("", RACE + "&win=1"):
        if address:
            tab.go(address)
            answer_by_keys(tab)
            tab.until("over")
        pictures = set()
        for _ in range(8):
            tab.wait(170)
            pictures.add(tab.picture().tobytes())
        assert len(pictures) == 1, address


def test_the_prompt_shows_the_way_that_the_child_is_playing(restart):
    tab = restart("start=practice&code=7")
    solution(tab.until("search"))
    Fingers(tab).touch("card-1-2")
    tapping = tab.picture()
    tab.press("p1", "p1")
    assert tab.state()["path"] == "U+" and tab.picture() != tapping


def test_axe_finds_nothing(open_tab):
    tab = open_tab("level=9", device={})
    tab.page.evaluate((npm.package("axe-core") / "axe.min.js").read_text(encoding="utf-8"))
    check = "axe.run().then((run) => run.violations.map((v) => [v.id, v.nodes[0].html]))"
    tab.page.click("#daily")
    assert tab.page.evaluate(check) == []
    tab.close_dialog("#play-daily")
    tab.until("search")
    told(tab, "Make")
    assert tab.page.evaluate(check) == []
    tab.fill_in(code="soon")
    assert tab.page.evaluate(check) == []
