"""Playing the page with keys, fingers and controllers."""

import json

import pytest

from classroom.puzzles.notation import path_text
from classroom.puzzles.paths import parse_path
from tools.cli.main import main

from .player import Fingers, answer_by_keys, solution

RACE = "start=race&code=7&level=2&language=bg"
_HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_race_by_keys_asks_the_network_for_nothing(open_tab):
    tab = open_tab(RACE + "&win=2")
    for player, right in ((1, False), (2, True), (1, True), (2, True)):
        answer_by_keys(tab, player, right)
    state = tab.until("over")
    assert (state["scores"], state["winner"]) == ([1, 2], 2)
    assert {url.partition(":")[0] for url in tab.requests[1:]} <= {"blob", "data"}


def test_a_race_by_touch(restart):
    tab = restart(RACE + "&win=2")
    fingers = Fingers(tab)
    for _ in range(2):
        path = solution(tab.until("search"))
        fingers.tap(fingers.key("p2"))
        # The rival leans on their own button all the while.
        fingers.down(fingers.key("p1"), finger=1)
        fingers.trace(path)
        assert tab.state()["path"] == path_text(path)
        fingers.tap(fingers.key("p2"))
        fingers.up(finger=1)
        assert tab.state()["phase"] == "right"
    assert tab.until("over")["scores"] == [0, 2]


@pytest.mark.parametrize("stage", [11, 45])
def test_a_journey_stage_by_dragging(restart, capsys, stage):
    main(["stages", "--json"])
    puzzles = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    tab = restart(f"start=journey&stage={stage}")
    fingers = Fingers(tab)
    for puzzle in [puzzle for puzzle in puzzles if puzzle["stage"] == stage]:
        assert tab.until("search")["grid"] == puzzle["grid"]
        fingers.trace(parse_path(puzzle["solution"]), len(puzzle["grid"]))
        fingers.tap(fingers.key("p1"))
        assert tab.state()["phase"] == "right"
    assert tab.until("map")["stars"][stage - 1] == 3
    fingers.tap(fingers.key("menu"))
    assert tab.state()["phase"] == "title"


def test_menus_are_tapped_and_clicked(restart):
    tab = restart()
    fingers = Fingers(tab)
    tab.wait(300)
    fingers.tap(fingers.pixel(100, 85))
    assert tab.state().items() >= {"phase": "title", "language": "de"}.items()
    assert tab.page.get_attribute("#teacher", "aria-label") == "Für die Lehrkraft"
    tab.page.click("[data-key=left]")
    tab.wait(300)
    tab.page.click("[data-key=p2]")
    assert tab.state()["phase"] == "setup"


@pytest.mark.parametrize("earlier", [1, 2])
def test_the_earlier_touch_wins_even_if_it_arrives_second(restart, earlier):
    tab = restart(RACE)
    fingers = Fingers(tab)
    tab.until("search")
    tab.wait(500)
    fingers.down(fingers.key(f"p{3 - earlier}"))
    tab.page.evaluate("lag = 3")
    fingers.down(fingers.key(f"p{earlier}"), finger=1)
    assert tab.state()["answering"] == earlier


def test_an_answerers_touch_is_painted_before_its_frame_comes(restart):
    tab = restart(RACE)
    fingers = Fingers(tab)
    tab.until("search")
    fingers.tap(fingers.key("p1"))
    before = tab.picture()
    fingers.down(fingers.key("up"))
    assert tab.picture() != before


def test_it_plays_by_the_real_clock_and_makes_sound(open_tab):
    listen = """
      const set = Object.getOwnPropertyDescriptor(AudioParam.prototype, "value").set;
      window.notes = [];
      Object.defineProperty(AudioParam.prototype, "value", {
        set(hertz) { notes.push(hertz); set.call(this, hertz); },
      });"""
    tab = open_tab(RACE + "&fullscreen", real_time=True, before=listen)
    tab.page.click("canvas")
    tab.page.wait_for_function("mathmaze.state().phase == 'search'")
    for key in ("Enter", "ArrowUp", "ArrowLeft"):
        tab.page.keyboard.press(key, delay=5)
    state = tab.state()
    assert (state["answering"], state["path"]) == (2, "U+ L+")
    assert len(set(tab.page.evaluate("notes"))) > 1
    assert tab.page.evaluate("Boolean(document.fullscreenElement)")


def test_a_hidden_tab_pauses_and_its_answer_clock_stands_still(restart):
    tab = restart(RACE)
    tab.until("search")
    tab.page.evaluate(_HIDE, True)
    assert tab.state()["phase"] == "pause"
    tab.page.evaluate(_HIDE, False)
    tab.wait(500)
    tab.press("p1")
    tab.until("search")
    tab.press("p1")
    tab.page.evaluate(_HIDE, True)
    tab.wait(60_000)
    tab.page.evaluate(_HIDE, False)
    tab.wait(14_000)
    assert tab.state()["phase"] == "trace"
    tab.wait(1500)
    assert tab.state()["phase"] == "wrong"


def test_after_a_crash_the_child_is_back_in_the_game(restart):
    tab = restart(RACE)
    answer_by_keys(tab, 2)
    tab.until("search")
    art = "'/lib/mathmaze_ui/art'"
    tab.page.evaluate(f"Module.FS.rename({art}, '/gone')")
    tab.press("menu")
    tab.page.evaluate(f"Module.FS.rename('/gone', {art})")
    assert "OSError" in tab.faults[-1]
    tab.faults.clear()
    tab.press("p1", "up")
    tab.wait(2000)
    assert tab.until("search")["scores"] == [0, 1]


def test_each_controller_is_a_player_and_steers_only_for_itself(open_tab):
    pads = """
      const buttons = () => Array.from({ length: 16 }, () => ({ pressed: false }));
      window.pads = [0, 1].map((index) => ({ index, axes: [0, 0], buttons: buttons() }));
      navigator.getGamepads = () => [...pads, null];"""
    tab = open_tab(RACE, before=pads)
    tab.until("search")
    for change in (
        "pads[1].buttons[0].pressed = true",
        "pads[0].buttons[13].pressed = true",
        "pads[1].buttons[12].pressed = true",
        "pads[1].axes[0] = -0.9",
        "pads[1].axes[0] = -0.5",
        "pads[1].axes[0] = -0.9",
    ):
        tab.page.evaluate(f"{change}; wait(60)")
    state = tab.state()
    assert (state["answering"], state["path"]) == (2, "U+ L+")
