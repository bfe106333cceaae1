"""The browser's storage: over a restart, between tabs, and when there is none."""

import json

import pytest

from classroom.classes.school_class import SchoolClass
from classroom.files.places import DEVICE

from .player import Fingers, answer_by_keys
from .teacher import answers_read

_FULL = """
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
  }"""
_DENIED = """
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
  }"""


def test_a_game_and_the_choices_outlast_the_tab(open_tab):
    tab = open_tab()
    Fingers(tab).touch("setup", "level-more", "ok")
    tab.go("start=race&code=7")
    assert tab.state()["level"] == 2, "a link starts the same game everywhere"
    answer_by_keys(tab, 2)
    tab.page.close()
    tab = open_tab()
    assert tab.state()["level"] == 3
    Fingers(tab).touch("go_on")
    assert tab.until("search").items() >= {"code": 7, "scores": [0, 1]}.items()


def test_each_link_goes_on_with_its_own_game_until_that_is_won(open_tab):
    link, tab = "start=race&code=7&win=3", open_tab("start=race&code=7&win=3")
    answer_by_keys(tab, 2)
    tab.reload()
    assert tab.until("search")["scores"] == [0, 1]
    tab.go("")
    Fingers(tab).touch("go_on")
    answer_by_keys(tab, 2)
    tab.go("start=race&code=8")
    assert tab.until("search").items() >= {"code": 8, "scores": [0, 0]}.items()
    answer_by_keys(tab, 1)
    tab = open_tab(link)
    assert tab.until("search").items() >= {"code": 7, "scores": [0, 2]}.items()
    answer_by_keys(tab, 2)
    tab.until("over")
    tab.reload()
    assert tab.until("search")["scores"] == [0, 0]
    tab.go("code=8&start=race")
    assert tab.until("search")["scores"] == [1, 0]


def test_a_link_that_names_no_pupil_asks_before_it_goes_on_as_one(open_tab):
    tab = open_tab("start=practice&code=7&class_size=9")
    Fingers(tab).touch("pupil-4")
    answer_by_keys(tab)
    tab.reload()
    assert tab.until("search").items() >= {"pupils": [4], "scores": [1]}.items()
    assert open_tab("start=practice&code=7&class_size=9").state()["phase"] == "title"


def test_two_tabs_keep_their_own_games_and_players(open_tab):
    first, second = (open_tab(f"start=race&code={n}&pupils={n},1&win={n - 6}") for n in (7, 8))
    answer_by_keys(second, 2)
    answer_by_keys(first, 1)
    first.until("over")
    third = open_tab("start=resume")
    assert third.until("search").items() >= {"code": 8, "scores": [0, 1], "pupils": [8, 1]}.items()
    third.go("start=race&code=9&pupils=2,3")
    second.page.evaluate("history.replaceState(null, '', '#start=resume')")
    second.reload()
    assert second.until("search").items() >= {"code": 8, "pupils": [8, 1]}.items()


def test_a_pupils_answers_in_two_tabs_all_reach_the_teacher(open_tab):
    tabs = [open_tab(f"start=race&code=7&pupils={pupils}") for pupils in ("7,12", "7,3")]
    for tab, player, right in ((0, 1, True), (1, 1, False), (0, 1, True), (1, 2, True)):
        answer_by_keys(tabs[tab], player, right)
    assert answers_read(SchoolClass(), tabs[0].records()) == {3: 1, 7: 3}


def test_what_release_2_stored_opens_whole(restart):
    stored = json.loads((DEVICE / "tests/fixtures/release_2_browser.json").read_bytes())
    tab = restart("start=resume", stored)
    wanted = {"language": "bg", "level": 3, "round": 4, "scores": [2, 1], "pupils": [7, 12]}
    assert tab.until("search").items() >= wanted.items()
    answer_by_keys(tab, 2)
    tab.go("")
    assert tab.state()["stars"][10] == 3
    tab.page.click("#teacher")
    tab.page.fill("#passcode", "0427")
    tab.page.click("#unlock")
    records = tab.download("#records [data-way=save]").read_text()
    assert answers_read(SchoolClass(), records) == {7: 3, 12: 2}


@pytest.mark.parametrize(("before", "says"), [(_FULL, "is full"), (_DENIED, "does not let")])
def test_without_storage_it_says_so_once_and_plays_on(open_tab, before, says):
    tab = open_tab("start=race&code=7&language=en", before=before)
    answer_by_keys(tab)
    tab.go("start=resume&language=en")
    assert tab.until("search")["scores"] == [1, 0]
    [notice] = tab.notices()
    assert says in notice


def test_damaged_storage_does_not_stop_the_game(open_tab):
    damage = """
      for (const [tag, text] of [[3, "ffff"], [16, "zz"], [17, "00"], [999, "00"], ["x", "00"]]) {
        localStorage.setItem("mathmaze.section." + tag, text);
      }
      for (const key of ["links", "days", "settings.{}", "class.00"]) {
        localStorage.setItem("mathmaze." + key, '{"#": 3, "é": null}');
      }"""
    tab = open_tab("start=resume&language=en", before=damage)
    assert tab.state()["phase"] == "title"
