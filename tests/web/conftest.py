import os

import pytest

from . import browser


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    if why := browser.unavailable():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    return browser.build(tmp_path_factory.mktemp("page"))


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="package")
def chromium(page_file):
    with browser.chromium() as launched:
        yield launched


@pytest.fixture
def open_tab(chromium, page_file):
    """Opens tabs of one browser, which share its storage. None of them may log an error."""
    context = chromium.new_context(viewport={"width": 1024, "height": 768}, has_touch=True)
    tabs = []

    def open_one(address="", url=None, **options):
        url = (url or page_file.as_uri()) + (f"#{address}" if address else "")
        tabs.append(browser.Tab(context, url, **options))
        return tabs[-1]

    yield open_one
    context.close()
    assert [fault for tab in tabs for fault in tab.faults] == []
