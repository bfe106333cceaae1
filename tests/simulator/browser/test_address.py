"""What follows the `#`."""

import random
from urllib.parse import quote

import pytest

from mathmaze_core.settings.table import ROWS
from simulator.hosting import launch
from tests.running import headless


def test_it_takes_the_flags_of_play_and_gives_its_state(restart):
    flags = {"start": "Turns", "code": "007", "level": 4, "version": "any", "players": 3}
    flags |= {"language": "BG", "board": "edgebadge", "seed": 5}
    tab = restart("&".join(f"{name}={value}" for name, value in flags.items()))
    tab.wait(4000)
    arguments = [part for name, value in flags.items() for part in (f"--{name}", value)]
    assert [tab.state()] == headless("wait 4000\nstate", *arguments)
    assert tab.picture().size == (160, 128)
    assert tab.notices() == []


def test_bad_values_are_named_as_text_and_the_rest_counts(restart):
    markup = "<img src=x onerror=alert(1)>${}"
    tab = restart(f"start=race&level=9&code=7&language=de&version={quote(markup)}&levle=1")
    assert (tab.state()["code"], tab.state()["level"]) == (7, 2)
    level, version, misspelt = tab.notices()
    assert level == "Die Adresse enthält einen falschen Wert: level=9. Erlaubt: 1-5."
    assert f"version={markup}. " in version
    assert "levle=1" in misspelt and "level, " in misspelt
    assert tab.page.locator("img").count() == 0
    tab.go("board=gameboy")
    [board] = tab.notices()
    assert "board=gameboy" in board and "picopad" in board


def addresses(count, seed):
    luck = random.Random(seed)
    names = [
        *launch.FLAGS,
        *ROWS,
        "board",
        "fullscreen",
        "class",
        "speak",
        "",
        "__proto__",
        "constructor",
        "ключ",
    ]
    values = [*map(str, range(-1, 6)), *launch.FLAGS["start"].values, "bg", "free", "pybadge"]
    values += ["", " ", "7,12", "7,7", ",", "0012", "99999", "1073741823", "1073741824", "9" * 400]
    values += ["1.0", "1e3", "0x1", "²", "٣", "%", "%00", "%ff", "%ED%A0%80", "%F0%9F%98%80", "\\"]
    values += ["</script>", "toString", '"', "=", "#", "İ", "%0A"]
    for number in range(count):
        pairs = [(luck.choice(names), luck.choice(values)) for _ in range(luck.randint(1, 8))]
        start = f"start={luck.choice(launch.FLAGS['start'].values)}&" * luck.randrange(2)
        # The empty pairs at the end make each differ from the one before.
        yield start + "&".join(map("=".join, pairs)) + "&" * (number % 2)


def test_no_address_stops_the_game(restart):
    tab = restart()
    for address in addresses(25, seed=1):
        tab.go(address)
        tab.wait(100)
        assert tab.state()["level"] in range(1, 6), address
        assert not tab.faults, address
        assert len(tab.notices()) <= 4


_LINK = "start=turns&code=7&level=4&pupils=7,12"


@pytest.mark.parametrize(
    "passed_on",
    [
        "#" + _LINK.replace("&", "&amp;"),
        "#" + quote(_LINK),
        "#" + quote(quote(_LINK.replace("&", "&amp;"))),
        f"#{_LINK}).",
        f"?{_LINK}&fbclid=1&utm_source=mail",
        f"?fbclid=1#{_LINK}",
    ],
)
def test_a_link_survives_being_passed_on(restart, passed_on):
    tab = restart()
    tab.page.evaluate(
        "(to) => { history.replaceState(null, '', to); dispatchEvent(new Event('hashchange')) }",
        passed_on,
    )
    state, notices = tab.until("search"), tab.notices()
    tab.page.evaluate("history.replaceState(null, '', location.pathname)")
    assert state.items() >= {"mode": "turns", "code": 7, "level": 4, "pupils": [7, 12]}.items()
    assert notices == []


@pytest.mark.parametrize(
    ("locale", "phase", "language"), [("uk-UA", "title", "uk"), ("ja-JP", "language", "en")]
)
def test_the_first_language_is_the_browsers(open_tab, locale, phase, language):
    state = open_tab(device={"locale": locale}).state()
    assert (state["phase"], state["language"]) == (phase, language)
