"""Playing the page with keys and controllers."""

import pytest

from .player import Fingers, answer_by_keys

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
    assert [url for url in tab.requests[1:] if not url.startswith("data:")] == []


def test_it_plays_by_the_real_clock_and_makes_sound(open_tab):
    listen = """
      const set = Object.getOwnPropertyDescriptor(AudioParam.prototype, "value").set;
      window.notes = [];
      Object.defineProperty(AudioParam.prototype, "value", {
        set(hertz) { notes.push(hertz); set.call(this, hertz); },
      });"""
    tab = open_tab(RACE, real_time=True, before=listen)
    tab.page.click("#picture")
    tab.page.wait_for_function("mathmaze.state().phase == 'search'")
    for key in ("Enter", "ArrowUp", "ArrowLeft"):
        tab.page.keyboard.press(key, delay=5)
    state = tab.state()
    assert (state["answering"], state["path"]) == (2, "U+ L+")
    assert len(set(tab.page.evaluate("notes"))) > 1


def test_leaving_full_screen_pauses(open_tab):
    tab = open_tab(RACE + "&fullscreen")
    tab.until("search")
    tab.page.click("#picture", position={"x": 2, "y": 2})
    tab.page.wait_for_function("document.fullscreenElement", polling=10)
    tab.page.evaluate("document.exitFullscreen()")
    tab.page.wait_for_function("mathmaze.state().phase === 'pause'", polling=10)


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
    texts = "'/lib/mathmaze_ui/languages'"
    tab.page.evaluate(f"Module.FS.rename({texts}, '/gone')")
    tab.press("menu")
    tab.page.evaluate(f"Module.FS.rename('/gone', {texts})")
    assert "OSError" in tab.faults[-1]
    tab.faults.clear()
    tab.press("p1", "up")
    tab.wait(2000)
    assert tab.until("search")["scores"] == [0, 1]


def test_each_controller_is_a_player_and_steers_only_for_itself(open_tab):
    pads = """
      const buttons = () => Array.from({ length: 16 }, () => ({ pressed: false }));
      const pad = (index) => ({ index, connected: true, axes: [0, 0], buttons: buttons() });
      window.pads = [0, 1].map(pad);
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


def test_a_presenters_remote_goes_through_the_ways(restart):
    tab = restart("start=show&code=7")
    tab.until("show")
    for key, uncovered in (("PageDown", True), ("PageUp", False)):
        tab.wait(500)
        tab.page.keyboard.press(key)
        assert bool(tab.state()["way"]) == uncovered


def test_a_rivals_keys_cannot_change_a_path_begun_by_finger(restart):
    tab = restart(RACE)
    tab.until("search")
    Fingers(tab).touch("call-1", "card-1-2")
    tab.press("left", "down", "p2")
    assert tab.state()["path"] == "U+"


_AZERTY = """Object.defineProperty(navigator, "keyboard", { value: {
  getLayoutMap: async () => new Map([["KeyQ", "a"], ["KeyV", "v"], ["KeyM", ","]]) } });"""
_UNTOLD = """Object.defineProperty(navigator, "keyboard", { value: undefined });"""


@pytest.mark.parametrize(("before", "first"), [(_AZERTY, "A"), (_UNTOLD, "␣")])
def test_keys_are_labelled_by_the_real_layout(open_tab, before, first):
    tab = open_tab(RACE + "&players=4", device={}, before=before)
    assert tab.page.locator(".caller kbd").first.inner_text() == first
    for code, key in (("KeyQ", "a"), ("KeyM", ",")):
        tab.page.dispatch_event("body", "keydown", {"code": code, "key": key})
    assert tab.page.locator(".caller kbd").all_inner_texts() == ["A", "Enter", "V", ","]
