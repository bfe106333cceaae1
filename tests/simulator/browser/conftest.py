import contextlib
import http.server
import os
import threading

import pytest

from . import browser

PHONE = {"width": 360, "height": 640}


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    if why := browser.unavailable():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    return browser.build(tmp_path_factory.mktemp("page"))


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="package")
def first_tab(page_file):
    with browser.chromium() as chromium:
        context = chromium.new_context(viewport=PHONE, has_touch=True, locale="en-GB")
        yield browser.Tab(context, page_file.as_uri())


@pytest.fixture
def restart(first_tab):
    """Starts the game afresh in a tab that is open already, which takes a fifth of the time."""
    first_tab.page.evaluate(
        f"""() => {{
          lag = 0;
          const dialog = document.querySelector("dialog[open]");
          dialog?.close();
          return dialog && {browser.CLOSING};
        }}"""
    )
    first_tab.resize(**PHONE)
    first_tab.page.bring_to_front()
    first_tab.faults.clear()

    def at(address="", stored=None):
        first_tab.page.evaluate(
            """(stored) => {
              notices.replaceChildren(), narration.replaceChildren();
              localStorage.clear(), sessionStorage.clear(), Object.assign(localStorage, stored);
              history.replaceState(null, "", "#no-address");
            }""",
            stored or {},
        )
        first_tab.go(address)
        return first_tab

    yield at
    assert first_tab.faults == []


@pytest.fixture
def open_tab(first_tab, page_file):
    """Opens new tabs, which share one storage unless they have a `device` of their own."""
    first_tab.page.evaluate("localStorage.clear()")
    tabs = []

    with contextlib.ExitStack() as devices:

        def open_one(address="", url=None, device=None, **options):
            context = first_tab.page.context
            if device is not None:
                context = devices.enter_context(context.browser.new_context(**device))
            url = (url or page_file.as_uri()) + (f"#{address}" if address else "")
            tabs.append(browser.Tab(context, url, **options))
            return tabs[-1]

        yield open_one
        for tab in tabs:
            tab.page.close()
    assert [fault for tab in tabs for fault in tab.faults] == []


class Site(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path[1:].partition("?")[0] or "index.html"
        kinds = {"html": "text/html", "js": "text/javascript"}
        self.send_response(200 if name in self.server.files else 204)
        self.send_header("Content-Type", kinds.get(name.rpartition(".")[2], "text/plain"))
        if self.server.policy:
            self.send_header("Content-Security-Policy", self.server.policy)
        self.end_headers()
        self.wfile.write(self.server.files.get(name, b""))

    def log_message(self, *_):
        pass


@pytest.fixture
def server(page_file):
    """Serves its `files` at its `url`, under its `policy`."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        server.files, server.policy = {"index.html": page_file.read_bytes()}, ""
        server.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()
