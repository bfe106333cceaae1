"""The rows of the web page, in Chromium with its processor slowed six times."""

import random
import statistics
import tempfile
import time
from pathlib import Path

from ..simulator.browser import browser
from ..simulator.browser.player import Fingers, solution

_SLOWED = 6
_FRAME_MS = 1000 / 60
_WATCH = Path(__file__).with_name("touch_times.js").read_text()
_PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2, "has_touch": True}


class _TimedFingers(Fingers):
    """Times the touches that change the game: a call, a step of a drag, and a tap's end."""

    def _time(self, event):
        self._tab.page.evaluate("(type) => { timed = type; }", event)

    def centre(self, name):
        self._calls = name.startswith("call-")
        place = super().centre(name)
        self._tab.wait(200)  # for the page to be rid of that question
        return place

    def move(self, place, finger=0):
        self._time("pointerrawupdate")
        super().move(place, finger)

    def tap(self, place, finger=0):
        self._time("pointerdown" if self._calls else "pointerup")
        self.down(place)
        self._tab.wait(80)
        self.up()
        self._tab.wait(400)


class _SlowTab(browser.Tab):
    """It waits outside the page, where a script of Playwright's would be slowed and timed too."""

    def __init__(self, context, url):
        super().__init__(context, url, real_time=True, before=_WATCH, slowed=_SLOWED)

    def _load(self, url):
        self.wait(1000)  # for the browser to finish opening its window
        with self.page.expect_console_message(lambda said: said.text == "first picture"):
            self.page.goto(url)

    def wait(self, ms, _frame_ms=None):
        # Or each touch would come at the same moment of its frame.
        time.sleep((ms + random.uniform(0, _FRAME_MS)) / 1000)


def page_figures(rounds=12):
    """The page's megabytes, seconds from load to title, and ms from touch to picture."""
    with tempfile.TemporaryDirectory() as folder, browser.chromium() as chromium:
        page = browser.build(Path(folder))
        loads = []
        for _ in range(5):
            with chromium.new_context(**_PHONE) as context:
                tab = _SlowTab(context, page.as_uri() + "#language=en")
                assert tab.state()["phase"] == "title"
                loads.append(tab.page.evaluate("firstPicture") / 1000)
        with chromium.new_context(**_PHONE) as context:
            address = "#start=race&code=7&level=3&win=20&answer_seconds=120"
            delays = _touches(_SlowTab(context, page.as_uri() + address), rounds)
        return (
            page.stat().st_size / 1e6,
            statistics.median(loads),
            statistics.quantiles(delays, n=20)[-1],
        )


def _touches(tab, rounds):
    fingers = _TimedFingers(tab)
    for _ in range(rounds):
        while (state := tab.state())["phase"] != "search":
            assert state["phase"] in ("countdown", "right"), state
            time.sleep(0.5)
        fingers.answer(solution(state), caller=1, drag=state["round"] % 2)
    assert tab.state()["scores"][0] == rounds
    return tab.page.evaluate("delays")
