"""Every area of every screen: it is large enough, and a tap at its centre does what it shows."""

from pathlib import Path

import pytest

_TAPPING = Path(__file__).with_name("tapping.js").read_text()
_RACE = "start=race&code=7&level=3&win=1"
_SHARED = ("race", "turns", "together")
_FIRST_STEPS = {
    "card-1-2": {"path": "U+"}, "card-3-2": {"path": "D+"}, "card-2-2": {"path": ""},
    "card-2-1": {"path": "L+"}, "card-2-3": {"path": "R+"},
}  # fmt: skip
_TRACED = "?search call-2 card-1-2 card-1-1 card-0-1"
# A screen's address, the way to it, and what its areas lead to. The usual ones are below.
SCREENS = {
    "title": ("passcode=1234", "", {
        "race": {"phase": "countdown", "mode": "race"}, "setup": {"phase": "setup"},
        "learn": {"phase": "tutorial"}, "journey": {"phase": "map"},
        "teacher": {"phase": "passcode"}, "alone": {"choice": "practice"},
        "with_friends": {"phase": "modes", "choice": "race"},
    }),
    "alone": ("", "alone", {name: {"mode": name} for name in ("practice", "robot", "journey")}),
    "together": ("", "with_friends", {each: {"mode": each} for each in _SHARED}),
    "replace": (_RACE, "?search menu leave race", {"go_on": {"code": 7}, "new_game": {"round": 1}}),
    "setup": ("", "setup", {
        "level-less": {"level": 1}, "level-more": {"level": 3}, "mode-more": {"mode": "turns"},
        "win-less": {"win": 4}, "win-more": {"win": 6}, "ok": {"phase": "title"},
        "players-less": {"phase": "setup"}, "win_1-less": {"phase": "setup"},
        "mode": {"choice": "mode"},
    }),
    "passcode": ("passcode=0001", "teacher digit-4-up", {"ok": {"phase": "teacher"}}),
    "teacher": ("passcode=0000&class_size=9", "teacher ok", {
        name: {"phase": name} for name in ("records", "setup", "clear")
    }),
    "records": ("passcode=0000&class_size=30", "teacher ok records", {}),
    "clear": ("passcode=0000&class_size=9", "teacher ok clear", {}),
    "register": ("start=practice&class_size=24", "", {"guest-1": {"pupils": [None]}}),
    "search": (_RACE + "&players=4", "?search", {}),
    "search alone": ("start=robot&code=7", "?search", _FIRST_STEPS),
    "trace": (_RACE, _TRACED + " sign-3", {
        "hand-in": {"phase": "right"}, "exit-up": {"path": "U+ L+ U-"},
        "sign-1": {"path": "U- L+ U-"}, "sign-2": {"path": "U+ L- U-"},
        "sign-3": {"path": "U+ L+ U+"}, "card-0-1": {"path": "U+ L+ U-"},
        "card-0-0": {"path": "U+ L+ U- L+"}, "card-0-2": {"path": "U+ L+ U- R+"},
        "card-1-1": {"path": "U+ L+"}, "card-1-2": {"path": "U+"}, "card-2-2": {"path": ""},
        "card-1-0": {"path": "U+ L+ L+"}, "card-2-1": {"path": "U+ L+ D+"},
        "card-1-3": {"path": "U+ R+"}, "card-2-3": {"path": "R+"}, "card-3-2": {"path": "D+"},
    }),
    "total": ("start=practice&version=free&code=7", "?search card-1-2 card-0-2 hand-in total-up", {
        "hand-in": {"phase": "wrong"}, **_FIRST_STEPS, "card-0-2": {"path": "U+ U+"},
        "card-0-1": {"path": "U+ U+ L+"}, "card-0-3": {"path": "U+ U+ R+"},
        "card-1-1": {"path": "U+ L+"}, "card-1-3": {"path": "U+ R+"},
    }),
    "pause": ("start=practice&code=7", "?search menu", {"answer": {"phase": "answer"}}),
    "over": (_RACE, _TRACED + " sign-3 hand-in ?over 2000", {"again": {"code": 8}}),
    "skipping": (_RACE, "?search menu answer", {"answer": {"phase": "pause"}}),
    "map": ("start=journey", "", {"world-on": {"stage": 11}}),
    "stage": ("stage=21", "?search", _FIRST_STEPS),
    "lesson": ("stage=11", "", {}),
    "projector": ("start=show&code=7&round=2", "?show", {
        "round-back": {"round": 1}, "round-on": {"round": 3}, **_FIRST_STEPS,
    }),
}  # fmt: skip


def _usual(screen, name):
    kind, _, number = name.partition("-")
    return {
        "call": screen == "search" and number.isdigit() and {"answering": int(number)},
        "pupil": number.isdigit() and {"pupils": [int(number)]},
    }.get(kind)


@pytest.fixture
def tab(restart):
    tab = restart()
    tab.page.evaluate(_TAPPING + ";0")
    return tab


def _after(tab, address, steps):
    walk = "([address, steps]) => (walk(address, steps), seen())"
    return tab.page.evaluate(walk, [address + "&seed=1", steps])


@pytest.mark.parametrize("screen", SCREENS)
def test_a_tap_does_what_the_area_shows(tab, screen):
    address, way, wanted = SCREENS[screen]
    before = _after(tab, address, way.split())
    areas = tab.areas()
    assert set(wanted) <= set(areas)
    tab.page.evaluate("wait(20), wait(20), wait(420, 140)")
    untouched = tab.page.evaluate("seen()")
    far = [name for name in areas if name.startswith("card-") and name not in wanted]
    assert _after(tab, address, way.split() + far)["path"] == before["path"], "out of reach"
    for name in areas.keys() - {"daily", *far}:
        after = _after(tab, address, [*way.split(), name])
        if expected := wanted.get(name) or _usual(screen, name):
            assert {field: after[field] for field in expected} == expected, name
        else:
            assert after != untouched, name


@pytest.mark.parametrize("screen", SCREENS)
def test_areas_are_on_the_screen_and_large_enough(tab, screen):
    address, way, _ = SCREENS[screen]
    _after(tab, address + "&language=de", way.split())
    sizes = [(360, 640), (320, 568), (375, 553), (640, 360), (768, 1024), (1024, 768), (1920, 1080)]
    for width, height in sizes:
        tab.resize(width, height)
        areas = tab.areas()
        for name, area in areas.items():
            assert 0 <= area["x"] < area["x"] + area["width"] <= width + 0.5, (name, width)
            assert 0 <= area["y"] < area["y"] + area["height"] <= height + 0.5, (name, width)
            least = 32 if name.startswith(("sign-", "exit-")) else 44
            assert min(area["width"], area["height"]) >= least or height < 640, name
        if "card-4-4" in areas and width < 400:
            assert 5 * areas["card-4-4"]["width"] >= 0.85 * width
        if "call-2" in areas:
            assert areas["call-1"]["x"] < width / 2 <= areas["call-2"]["x"] + 1


def test_it_is_drawn_at_the_devices_own_resolution(open_tab):
    device = {"viewport": {"width": 1920, "height": 1080}, "device_scale_factor": 2}
    tab = open_tab(_RACE, device=device)
    shown = tab.page.locator("#picture").bounding_box()
    assert tab.page.evaluate("[picture.width, picture.height]") == [
        round(2 * shown[side]) for side in ("width", "height")
    ]
    assert shown["height"] > 1000
    assert tab.page.evaluate("document.fonts.size") == 2
