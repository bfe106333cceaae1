"""The browser's storage: over a restart, between tabs, and when there is none."""

import json

import pytest

from tools.cli.main import main

from .player import answer_by_keys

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
    tab.press("down", "p1")
    tab.go("start=race&code=7")
    answer_by_keys(tab, 2)
    tab.page.close()
    state = open_tab("start=resume").until("search")
    assert (state["language"], state["code"], state["scores"]) == ("bg", 7, [0, 1])


def test_two_tabs_keep_their_own_games_and_each_others_choices(open_tab):
    first, second = open_tab(), open_tab("start=race&code=8")
    first.press("down", "p1")
    first.go("start=race&code=7&win=1")
    answer_by_keys(second, 2)
    second.until("search")
    second.press("menu", "left", "p1")  # turns the sound off, which saves the choices
    answer_by_keys(first, 1)
    first.until("over")

    third = open_tab("start=resume")
    state = third.until("search")
    assert (state["language"], state["code"], state["scores"]) == ("bg", 8, [0, 1])
    assert third.page.evaluate("teacher.click(), form.elements.sound.value") == "0"

    third.go("start=race&code=9")
    second.page.evaluate("history.replaceState(null, '', '#start=resume')")
    second.reload()
    assert second.until("search")["code"] == 8


def test_a_pupils_answers_in_two_tabs_all_reach_the_report(open_tab, tmp_path, capsys):
    tabs = [open_tab(f"start=race&code=7&pupils={pupils}") for pupils in ("7,12", "7,3")]
    for tab, player, right in ((0, 1, True), (1, 1, False), (0, 1, True), (1, 2, True)):
        answer_by_keys(tabs[tab], player, right)
    tabs[0].page.click("#teacher")
    records = tabs[0].download("#save-records")
    assert main(["report", str(records), "--class", str(tmp_path / "class"), "--json"]) == 0
    pupils = json.loads(capsys.readouterr().out)
    assert [(p["pupil"], p["answers"], p["right"]) for p in pupils] == [(3, 1, 1), (7, 3, 2)]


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
      }"""
    tab = open_tab("start=resume&language=en", before=damage)
    assert tab.state()["phase"] == "title"
