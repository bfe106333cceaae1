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
# Notes the time of each picture, and for each touch the time from its own stamp to the end of the
# first frame that shows what it changed.
_WATCH = """
window.pictures = [];
window.delays = [];
let touched = null, painted = false;
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...given) {
  put.apply(this, given);
  if (pictures.push(performance.now()) === 1) console.debug("first picture");
  painted = true;
};
for (const type of ["pointerdown", "pointerrawupdate", "pointerup"]) {
  addEventListener(type, (event) => {
    if (type === window.timed) [touched, painted, window.timed] = [event.timeStamp, false, null];
  }, { capture: true });
}
const ask = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (frame) => ask((now) => {
  frame(now);
  if (touched !== null && painted) delays.push(performance.now() - touched), (touched = null);
});
"""


class _TimedFingers(Fingers):
    """Times the touches that change the game: a button going down, a step, and a tap's end."""

    def _time(self, event):
        self._tab.page.evaluate("(type) => { timed = type; }", event)

    def move(self, place, finger=0):
        self._time("pointerrawupdate")
        super().move(place, finger)

    def tap(self, place, finger=0):
        self.down(place)
        self._time("pointerup")
        self.up()
        self._tab.wait(300)

    def push(self, key):
        place = self.key(key)
        self._time("pointerdown")
        self.down(place)
        self._tab.wait(100)
        self.up()


class _SlowTab(browser.Tab):
    """It waits outside the page, where a script of Playwright's would be slowed and timed too."""

    def __init__(self, context, url):
        super().__init__(context, url, real_time=True, before=_WATCH, slowed=_SLOWED)

    def _load(self, url):
        self.wait(1000)  # for the browser to finish opening its window
        with self.page.expect_console_message(lambda said: said.text == "first picture"):
            self.page.goto(url)

    def wait(self, ms):
        # Or each touch would come at the same moment of its frame.
        time.sleep((ms + random.uniform(0, _FRAME_MS)) / 1000)


def page_figures(rounds=12):
    """The page's megabytes, seconds from load to title, and ms from touch to picture."""
    with tempfile.TemporaryDirectory() as folder, browser.chromium() as chromium:
        page = browser.build(Path(folder))
        loads = []
        for _ in range(5):
            with chromium.new_context() as context:
                tab = _SlowTab(context, page.as_uri() + "#language=en")
                assert tab.state()["phase"] == "title"
                loads.append(tab.page.evaluate("pictures[0]") / 1000)
        with chromium.new_context(has_touch=True) as context:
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
            time.sleep(0.5)
        fingers.push("p1")
        fingers.trace(solution(state))
        fingers.push("p1")
    assert tab.state()["scores"][0] == rounds
    return tab.page.evaluate("delays")
