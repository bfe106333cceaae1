"""Builds the page, and opens it in a real Chromium."""

import base64
import contextlib
import io
import shutil
from functools import cache
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from classroom.files.errors import UserError
from tools.deploy.page.assembly import page
from tools.deploy.page.runtime import runtime

# The first is Chromium without its toolbars, and opens a tab in half the time.
_BROWSERS = (
    "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome", "msedge",
)  # fmt: skip
_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
KEYS = {"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
KEYS |= {"p1": "KeyQ", "p2": "Enter", "p3": "KeyV", "p4": "KeyM", "menu": "Escape"}
# The page hears of it a frame later.
CLOSING = """new Promise((closed) => {
  addEventListener("close", () => setTimeout(closed), { capture: true, once: true });
})"""

_STILL_CLOCK = Path(__file__).with_name("still_clock.js").read_text()


def program():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


@cache
def unavailable():
    """Why the page cannot be tried here, or None."""
    if not program():
        return "Chromium is not installed"
    try:
        runtime()
    except UserError as error:
        return str(error)
    return None


def build(folder, classes=b"", **settings):
    path = folder / "mathmaze.html"
    path.write_bytes(page(None, settings, classes))
    return path


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program(), args=_FLAGS)
        yield browser
        browser.close()


def drawn(page):
    """Waits for a frame. Until its first, the browser does not know who listens for touches."""
    page.evaluate(
        """() => new Promise((done) => {
          const ask = window.realFrame ?? requestAnimationFrame;
          ask(() => ask(done));
        })"""
    )


class Tab:
    def __init__(self, context, url, real_time=False, before="", slowed=1):
        """`before` is a script that runs ahead of the page's own."""
        self.page = context.new_page()
        self.page.set_default_timeout(60_000)
        self.faults, self.requests = [], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.add_init_script(("" if real_time else _STILL_CLOCK) + before)
        if slowed > 1:
            slowing = context.new_cdp_session(self.page)
            slowing.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        self._load(url)
        self._started()

    def _load(self, url):
        self.page.goto(url)

    def _started(self):
        started = "window.mathmaze || document.querySelector('[data-say=failed]')"
        self.page.wait_for_function(started, polling=20)
        assert not self.faults, self.faults
        drawn(self.page)

    def resize(self, width, height):
        if self.page.viewport_size != {"width": width, "height": height}:
            self.page.set_viewport_size({"width": width, "height": height})
            fitted = f"innerWidth === {width} && innerHeight === {height}"
            self.page.wait_for_function(fitted, polling=5)

    def reload(self):
        self.page.reload()
        self._started()

    def go(self, address):
        """Changes what follows the `#`."""
        self.page.evaluate(
            """(address) => new Promise((done) => {
              addEventListener("hashchange", () => done(), { once: true });
              location.hash = address;
            })""",
            address,
        )

    def state(self):
        return self.page.evaluate("mathmaze.state()")

    def areas(self):
        return {area["name"]: area for area in self.page.evaluate("mathmaze.areas()")}

    def wait(self, ms, frame_ms=20):
        self.page.evaluate(f"wait({ms}, {frame_ms})")

    def until(self, *phases):
        state = self.page.evaluate(
            """(phases) => {
              const waiting = () => !phases.includes(mathmaze.state().phase);
              for (let n = 0; n < 500 && waiting(); n++) wait(250, 250);
              return mathmaze.state();
            }""",
            phases,
        )
        assert state["phase"] in phases, state
        return state

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(KEYS[key])
            self.wait(80)

    def picture(self):
        url = self.page.evaluate("document.querySelector('canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB")

    def fill_in(self, **values):
        """Opens the teacher's panel, and changes its form."""
        self.page.click("#teacher")
        self.page.evaluate("more.open = true")
        for name, value in values.items():
            control = self.page.locator(f"#form [name={name}]")
            is_list = control.evaluate("(control) => control.matches('select')")
            (control.select_option if is_list else control.fill)(str(value))

    def close_dialog(self, button):
        self.page.evaluate(f"window.closing = {CLOSING}, 0")
        self.page.click(button)
        assert self.page.evaluate("closing.then(() => document.activeElement.id)") == "screen"

    def records(self):
        self.page.click("#teacher")
        text = self.download("#records [data-way=save]").read_text()
        self.close_dialog("#panel .cross")
        return text

    def notices(self):
        return self.page.locator("#notices span").all_text_contents()

    def download(self, button):
        with self.page.expect_download() as download:
            self.page.click(button)
        return download.value.path()
