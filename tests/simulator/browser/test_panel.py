"""The teacher's panel, and how the page looks to axe and at each size."""

import functools
import http.server
import threading

import pytest

from classroom.files import translations
from mathmaze_core.play.modes import MODES
from mathmaze_core.settings.table import ROWS
from simulator.hosting import launch
from tools.cli import flags
from tools.deploy.page import facts, runtime

AXE = runtime.Package(
    "axe-core@4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)


def fill_in(tab, **values):
    tab.page.click("#teacher")
    for name, value in values.items():
        control = tab.page.locator(f"#form [name={name}]")
        is_list = control.evaluate("(control) => control.matches('select')")
        (control.select_option if is_list else control.fill)(str(value))


@pytest.fixture
def site(page_file):
    files = functools.partial(http.server.SimpleHTTPRequestHandler, directory=page_file.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}/{page_file.name}"
        server.shutdown()


def test_the_link_and_the_saved_page_start_the_homework(open_tab, site, tmp_path):
    tab = open_tab(url=site)
    fill_in(tab, language="uk", mode="practice", level=3, win=8, code=42)
    assert tab.page.inner_text("#panel h2") == "Для вчителя"
    assert tab.page.is_hidden("[name=players]")
    link = tab.page.input_value("#link")
    assert link.startswith(site + "#")
    saved = tab.download("#save-page").rename(tmp_path / "homework.html")
    wanted = {"language": "uk", "mode": "practice", "level": 3, "win": 8, "code": 42}
    for url in (link, saved.as_uri()):
        child = open_tab(url=url)
        assert child.until("search").items() >= wanted.items()
        assert child.notices() == []


def test_a_wrong_field_says_what_is_allowed_and_stops_the_form(restart):
    tab = restart("language=en")
    fill_in(tab, answer_seconds=500)
    tab.page.click("#form .main")
    assert "Allowed: 0-120" in tab.page.inner_text("label:has([aria-invalid=true])")
    assert tab.page.input_value("#link") == ""
    assert tab.state()["phase"] == "title"


def test_the_panel_pauses_takes_the_keys_and_its_settings_last(open_tab):
    tab = open_tab("start=race&language=en&level=1")
    tab.until("search")
    fill_in(tab, level=5, mode="together")
    tab.page.press("[name=code]", "q")
    assert tab.state()["phase"] == "pause"
    tab.page.fill("[name=code]", "12")
    tab.page.press("[name=code]", "Enter")
    tab.page.wait_for_function("document.activeElement === document.body", polling=20)
    assert tab.until("search").items() >= {"level": 5, "mode": "together", "code": 12}.items()
    tab.press("p2")
    assert tab.state()["answering"] == 2
    tab.reload()
    assert tab.state().items() >= {"phase": "title", "level": 5, "mode": "together"}.items()


def test_a_passcode_guards_the_panel_and_stays_out_of_the_link(open_tab):
    tab = open_tab("language=en")
    fill_in(tab, passcode="0012")
    assert "0012" not in tab.page.input_value("#link")
    tab.page.click("#form .main")
    tab.reload()
    tab.page.click("#teacher")
    for typed, opens in (("12", False), ("0012", True)):
        tab.page.fill("#passcode", typed)
        tab.page.press("#passcode", "Enter")
        assert tab.page.is_visible("#save-records") == opens
    tab.page.click("#save-records")
    assert "No pupil has played" in tab.page.inner_text("#records")


def test_every_setting_flag_and_mode_has_a_field_with_a_name(restart):
    words = translations.read(facts.WORDS, "en")
    tab = restart("language=en")
    fill_in(tab)
    names = tab.page.evaluate("[...fields.querySelectorAll('[name]')].map((each) => each.name)")
    assert set(names) == (set(ROWS) | set(launch.FLAGS)) - {"start", "seed"}
    assert not set(tab.page.locator("#fields label span").all_text_contents()) & set(names)
    options = tab.page.locator("[name=mode] option").all_text_contents()
    assert options == [words[f"mode_{mode}"] for mode in MODES]
    assert tab.page.locator("[name=language] option").count() == len(flags.languages())


def test_axe_finds_nothing(open_tab):
    tab = open_tab("start=race&level=9&players=4")
    tab.page.evaluate(runtime.member(runtime.download(AXE), "axe.min.js").decode())
    check = "axe.run().then((run) => run.violations.map((v) => [v.id, v.nodes[0].html]))"
    assert tab.page.evaluate(check) == []
    fill_in(tab, answer_seconds="soon")
    assert tab.page.evaluate(check) == []


def test_at_every_size_the_buttons_are_big_and_on_their_own_side(restart):
    tab = restart("start=race&players=4&language=de")
    boxes = """(selector) => [...document.querySelectorAll(selector)].map(
      (part) => part.getBoundingClientRect().toJSON())"""
    for width, height in ((360, 640), (390, 844), (667, 375), (768, 1024), (1920, 1080)):
        tab.page.set_viewport_size({"width": width, "height": height})
        screen, *buttons = parts = [
            *tab.page.evaluate(boxes, "canvas"),
            *tab.page.evaluate(boxes, ".seat"),
            *tab.page.evaluate(boxes, "#dpad, #pause, #tools button"),
        ]
        assert max(screen["width"] / width, screen["height"] / height) > 0.8
        assert screen["width"] / screen["height"] == pytest.approx(4 / 3, rel=0.01)
        assert buttons[0]["right"] <= width / 2 <= min(box["left"] for box in buttons[1:4])
        assert len({(round(box["width"]), round(box["height"])) for box in buttons[:4]}) == 1
        for place, box in enumerate(parts):
            assert min(box["width"], box["height"]) >= 40
            assert 0 <= box["left"] < box["right"] <= width
            assert 0 <= box["top"] < box["bottom"] <= height
            assert not any(overlap(box, other) for other in parts[:place])
        fill_in(tab)
        assert tab.page.evaluate("panel.scrollWidth <= panel.clientWidth")
        tab.page.click("#close")


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return min(across, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])) > 1
