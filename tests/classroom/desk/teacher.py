"""Works the desk as a teacher does: by what its buttons and fields say."""

import contextlib
import io
from base64 import b64decode, b64encode, urlsafe_b64decode
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from classroom.classes import class_file
from classroom.desk import wording
from tools.cli.main import main

from ..paper.printed import texts

PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)
_WORDS = wording.read("en")
_DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of Object.entries(files)) {
    dataTransfer.items.add(new File([Uint8Array.fromBase64(data)], name));
  }
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
_TIDY = """() => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  return !document.querySelector("dialog, [aria-busy=true]");
}"""


def say(key, *details):
    return _WORDS[key].format(*details)


def command(*arguments):
    assert main([str(each) for each in arguments]) == 0


def pages_of(pdf):
    return [" ".join(texts(page)) for page in PdfReader(io.BytesIO(pdf)).pages]


def handout_in(link):
    return urlsafe_b64decode(link.partition("class=")[2].partition("&")[0] + "==")


def _encoded(files):
    return {name: b64encode(data).decode() for name, data in files.items()}


class Teacher:
    def __init__(self, context, url):
        self.page, self.url = context.new_page(), url
        self.faults, self.requests, self.plugged_in = [], [], None
        context.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.expose_function("askSimulator", self._ask)
        self.page.add_init_script(path=Path(__file__).with_name("stand_ins.js"))
        self.page.goto(url)

    def _ask(self, question):
        reply = self.plugged_in.console(b64decode(question)) if self.plugged_in else b""
        return b64encode(reply).decode()

    def start_afresh(self):
        self.page.evaluate("standIn.reset()")
        self.page.wait_for_function(_TIDY)
        self.page.evaluate("localStorage.clear(), location.hash = '', standIn.empty()")
        self.page.evaluate("Promise.all(['home', 'CIRCUITPY'].map(standIn.remove))")
        self.sees(say("welcome"))
        self.dismiss()
        self.plugged_in = None

    def dismiss(self):
        closers = self.page.locator(".notice button.quiet")
        closers.evaluate_all("(buttons) => buttons.forEach((button) => button.click())")

    @property
    def front(self):
        """The dialog on top, or else the page."""
        return self.page.locator("body, dialog[open]").last

    def button(self, key, *details):
        return self.front.get_by_role("button", name=say(key, *details), exact=True).first

    def press(self, key, *details):
        """Waits for the work to end, or for a question about it."""
        button = self.button(key, *details)
        dialogs = button.evaluate("() => document.querySelectorAll('dialog').length")
        button.click()
        self.wait(dialogs)

    def wait(self, dialogs=0):
        self.page.wait_for_function(
            """(dialogs) => !document.querySelector("[aria-busy=true]")
              || document.querySelectorAll("dialog").length > dialogs""",
            arg=dialogs,
        )

    @contextlib.contextmanager
    def ahead_of_python(self):
        self.page.evaluate("standIn.hold()")
        yield
        self.page.evaluate("standIn.letGo()")
        self.wait()

    def field(self, key, *details):
        return self.front.get_by_label(say(key, *details)).locator("visible=true").last

    def enter(self, text, key, *details):
        self.field(key, *details).select_text()
        self.page.keyboard.type(text + "\n")

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def close(self):
        dialogs = self.page.locator("dialog")
        left = dialogs.count() - 1
        self.page.keyboard.press("Escape")
        expect(dialogs).to_have_count(left)

    def go(self, part, title=None):
        if title:
            self.page.locator(".switcher select").select_option(label=title)
        self.page.get_by_role("link", name=say(f"part_{part}")).click()
        expect(self.page.locator("[aria-current]")).to_have_text(say(f"part_{part}"))

    def drop(self, **files):
        self.page.evaluate(_DROP, _encoded(files))

    def open(self, *classes):
        for klass in classes:
            self.drop(file=class_file.packed(klass))
            expect(self.page.locator(".switcher option:checked")).to_have_text(klass.title)
        self.dismiss()

    def download(self, key, *details):
        self.dismiss()
        with self.page.expect_download() as download:
            self.button(key, *details).click()
        return download.value.path().read_bytes()

    def print(self, key):
        self.press(key)
        self.button("save_pdf").wait_for()
        pdf = self.download("save_pdf")
        self.close()
        return pdf

    def file_of(self, title):
        return b64decode(self.page.evaluate("standIn.stored()")[title])

    def klass(self, title):
        return class_file.parse(self.file_of(title))

    def write(self, folder, files):
        placed = {f"{folder}/{path}": data for path, data in files.items()}
        self.page.evaluate("(files) => standIn.write(files)", _encoded(placed))

    def read(self, folder):
        files = self.page.evaluate("(name) => standIn.read(name)", folder)
        return {path: b64decode(data) for path, data in files.items()}
