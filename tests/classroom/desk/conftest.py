"""One desk and one tab for all the tests, since Pyodide takes seconds to start."""

import os

import pytest

from tools.deploy.desk.assembly import desk
from tools.deploy.page.assembly import page

from ...simulator.browser import browser
from .serving import served
from .teacher import Teacher

SCREEN = {"viewport": {"width": 1366, "height": 768}, "locale": "en-GB"}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A folder with the game, and the desk beside it."""
    if why := browser.unavailable():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    folder = tmp_path_factory.mktemp("desk")
    (folder / "index.html").write_bytes(game := page())
    (folder / "desk.html").write_bytes(desk(game, "./"))
    return folder


@pytest.fixture(scope="package")
def chromium(site):
    with browser.chromium() as started:
        yield started


@pytest.fixture(scope="package")
def first_tab(chromium, site):
    with served(site) as address:
        context = chromium.new_context(**SCREEN, permissions=["clipboard-read", "clipboard-write"])
        yield Teacher(context, address + "desk.html")


@pytest.fixture
def teacher(first_tab):
    first_tab.start_afresh()
    first_tab.faults.clear()
    yield first_tab
    assert first_tab.faults == []
