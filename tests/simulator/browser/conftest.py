import os

import pytest

from . import browser

_SIZE = {"width": 800, "height": 500}


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    if why := browser.unavailable():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    return browser.build(tmp_path_factory.mktemp("page"))


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="package")
def first_tab(page_file):
    with browser.chromium() as chromium:
        yield browser.Tab(chromium.new_context(viewport=_SIZE, has_touch=True), page_file.as_uri())


@pytest.fixture
def restart(first_tab):
    """Starts the game afresh in a tab that is open already, which takes a fifth of the time."""
    first_tab.page.evaluate("localStorage.clear(), sessionStorage.clear(), panel.close(), lag = 0")
    first_tab.page.set_viewport_size(_SIZE)
    first_tab.page.bring_to_front()
    first_tab.faults.clear()

    def at(address=""):
        first_tab.page.evaluate("history.replaceState(null, '', '#no-address')")
        first_tab.go(address)
        return first_tab

    yield at
    assert first_tab.faults == []


@pytest.fixture
def open_tab(first_tab, page_file):
    """Opens new tabs, which share one storage. None of them may log an error."""
    first_tab.page.evaluate("localStorage.clear()")
    tabs = []

    def open_one(address="", url=None, **options):
        url = (url or page_file.as_uri()) + (f"#{address}" if address else "")
        tabs.append(browser.Tab(first_tab.page.context, url, **options))
        return tabs[-1]

    yield open_one
    for tab in tabs:
        tab.page.close()
    assert [fault for tab in tabs for fault in tab.faults] == []
