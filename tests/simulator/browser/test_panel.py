"""The teacher's panel, and what an address may not undo."""

import pytest

from classroom.files import translations
from mathmaze_core.play.modes import MODES
from mathmaze_core.settings.table import ROWS
from simulator.hosting import launch

from . import browser
from .player import Fingers, answer_by_keys


def test_the_link_is_short_and_it_and_the_saved_page_start_the_game(open_tab, server, tmp_path):
    tab = open_tab(url=server.url)
    tab.fill_in(language="uk", mode="practice", level=3, win=8, code=42)
    assert tab.page.inner_text("#panel h2") == "Для вчителя"
    assert tab.page.is_hidden("[name=players]")
    link = tab.page.input_value("#link")
    assert link == server.url + "#start=practice&code=42&language=uk&level=3&win=8"
    saved = tab.download("#save-page").rename(tmp_path / "homework.html")
    wanted = {"language": "uk", "mode": "practice", "level": 3, "win": 8, "code": 42}
    for url in (link, saved.as_uri()):
        child = open_tab(url=url)
        assert child.until("search").items() >= wanted.items()
        assert child.notices() == []


def test_a_saved_page_carries_no_passcode(open_tab, tmp_path):
    tab = open_tab(url=browser.build(tmp_path, passcode="7391", lock=1).as_uri())
    tab.page.click("#teacher")
    tab.page.fill("#passcode", "7391")
    tab.page.press("#passcode", "Enter")
    assert "7391" not in tab.page.input_value("#link")
    saved = tab.download("#save-page").rename(tmp_path / "homework.html")
    assert '"7391"' not in saved.read_text(encoding="utf-8")
    child = open_tab(url=saved.as_uri())
    child.page.click("#teacher")
    assert child.page.input_value("#form [name=passcode]") == ""


def test_a_wrong_field_says_what_is_allowed_and_stops_the_form(restart):
    tab = restart()
    tab.fill_in(answer_seconds=500)
    tab.page.click("#play")
    assert "Allowed: 0-120" in tab.page.inner_text("label:has([aria-invalid=true])")
    assert tab.page.input_value("#link") == ""
    assert tab.state()["phase"] == "title"


def test_the_panel_pauses_and_its_settings_last_but_not_its_pupils(open_tab):
    tab = open_tab("start=race&level=1")
    tab.until("search")
    tab.fill_in(level=5, mode="together", class_size=20, pupils="7,12", code=12)
    tab.page.press("[name=code]", "End")
    assert tab.state()["phase"] == "pause"
    tab.close_dialog("#play")
    wanted = {"level": 5, "mode": "together", "code": 12, "pupils": [7, 12]}
    assert tab.until("search").items() >= wanted.items()
    Fingers(tab).touch("menu", "leave", "together", "new_game")
    assert tab.state()["phase"] == "register"
    tab.reload()
    assert tab.state().items() >= {"phase": "title", "level": 5, "pupils": None}.items()


@pytest.fixture
def guarded(restart):
    tab = restart()
    tab.fill_in(level=1, lock=1, class_size=20, passcode="0012")
    tab.close_dialog("#play")
    return tab


def test_an_address_cannot_lift_the_lock_the_class_or_the_passcode(guarded):
    guarded.go("start=race&lock=0&class_size=0&passcode=0000&level=5&win=5")
    assert guarded.state().items() >= {"phase": "register", "level": 1}.items()
    assert guarded.notices() == ["This device is locked, so the address cannot set level=5."]
    guarded.page.click("#teacher")
    for typed, opens in (("0000", False), ("12", False), ("0012", True)):
        guarded.page.fill("#passcode", typed)
        guarded.page.press("#passcode", "Enter")
        assert guarded.page.is_visible("#records") == opens
    assert guarded.page.input_value("[name=lock]") == "1"


def test_a_forgotten_passcode_takes_a_wait_and_loses_no_record(guarded):
    Fingers(guarded).touch("pupil-7", "pupil-8")
    answer_by_keys(guarded)
    guarded.page.click("#teacher")
    guarded.page.click("#forgotten")
    guarded.page.evaluate("wait(299_000, 1000)")
    guarded.page.wait_for_function("waiting.textContent.includes('0:01')", polling=20)
    assert guarded.page.is_hidden("#inside")
    guarded.wait(1000)
    guarded.page.wait_for_function("!inside.hidden", polling=20)
    assert guarded.page.input_value("#form [name=passcode]") == "0012"
    assert "mathmaze page" in guarded.download("#records [data-way=save]").read_text()


def test_every_setting_flag_and_mode_has_a_field_with_a_name(restart):
    words = translations.read("en", "page")
    tab = restart()
    tab.fill_in()
    names = tab.page.evaluate("[...form.querySelectorAll('[name]')].map((each) => each.name)")
    assert set(names) == (set(ROWS) | set(launch.FLAGS)) - {"start", "seed"}
    assert not set(tab.page.locator("#form label span").all_text_contents()) & set(names)
    options = tab.page.locator("[name=mode] option").all_text_contents()
    assert options == [words[f"mode_{mode}"] for mode in MODES]
    tab.page.click("#records [data-way=copy]")
    assert "No pupil has played" in tab.page.inner_text("#records")
