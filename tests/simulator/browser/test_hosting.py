"""The page where schools put it: as a site, in a frame, and under a content policy."""

import pytest

from tools.cli.main import main
from tools.deploy.desk import assembly

from .browser import drawn
from .player import answer_by_keys

_CONTROLLED = "navigator.serviceWorker.controller"
_UPDATE = """async () => {
  const site = await navigator.serviceWorker.getRegistration();
  // It may be joined with the browser's own check, made while the server had no files.
  await site.update().catch(() => site.update());
  const worker = site.installing ?? site.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => (worker.onstatechange = changed));
  }
}"""


@pytest.fixture
def site(monkeypatch, tmp_path, page_file):
    # The desk takes long to build, and has tests of its own.
    monkeypatch.setattr(assembly, "desk", lambda game, address: b"<title>the desk</title>")

    def built(level):
        (tmp_path / "class.toml").write_text(f"MATHMAZE_LEVEL = {level}")
        settings = ["--settings", str(tmp_path / "class.toml")]
        assert main(["web", "--site", str(tmp_path / "site"), *settings]) == 0
        return {path.name: path.read_bytes() for path in (tmp_path / "site").iterdir()}

    return built


def test_a_site_installs_works_offline_and_takes_only_whole_updates(open_tab, server, site):
    server.files, newer = site(1), site(4)
    asked = "navigator.storage.persist = async () => (window.askedToKeep = true);"
    tab = open_tab("start=race&code=7", url=server.url, device={}, before=asked)
    tab.page.wait_for_function(_CONTROLLED, polling=20)
    browser_says = tab.page.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert browser_says["errors"] == [] and '"standalone"' in browser_says["data"]
    answer_by_keys(tab)
    assert tab.page.evaluate("askedToKeep")

    server.files = newer | {"index.html": newer["index.html"][:300_000]}
    tab.page.evaluate(_UPDATE)
    server.files = {}
    tab.reload()
    assert tab.until("search").items() >= {"level": 1, "scores": [1, 0]}.items()

    server.files = newer
    tab.page.evaluate(_UPDATE)
    server.files = {}
    assert tab.state()["phase"] == "search", "a running game is left alone"
    tab.reload()
    assert tab.until("search")["scores"] == [1, 0]
    tab.go("")
    assert tab.state()["level"] == 4
    assert len(tab.page.evaluate("caches.keys()")) == 1


def test_another_sites_front_page_is_not_replaced(tmp_path, capsys):
    (tmp_path / "index.html").write_text("our school")
    assert main(["web", "--site", str(tmp_path)]) == 2
    assert "another site's" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["our school"]


def test_an_ipad_is_told_to_install_it(open_tab, server):
    tab = open_tab(url=server.url, device={}, before="navigator.standalone = false;")
    [notice] = tab.notices()
    assert "Add to Home Screen" in notice
    tab.page.click("#notices .cross")
    tab.reload()
    assert tab.notices() == []


@pytest.mark.parametrize(
    ("sandbox", "says"),
    [("allow-scripts allow-same-origin", "The site around"), ("allow-scripts", "did not arrive")],
)
def test_in_a_frame_a_click_gives_it_the_keyboard_and_a_sandbox_is_named(
    first_tab, server, sandbox, says
):
    frame = f'<iframe sandbox="{sandbox}" src="/#language=en" width="800" height="600"></iframe>'
    server.files["school.html"] = f"<input autofocus>{frame}".encode()
    with first_tab.page.context.browser.new_context() as context:
        page = context.new_page()
        page.goto(server.url + "school.html")
        game = page.frames[1]
        game.wait_for_function("window.mathmaze")
        before = game.evaluate("mathmaze.state().choice")
        drawn(game), drawn(page)
        game.click("#picture", position={"x": 5, "y": 200})
        game.wait_for_function("document.hasFocus()")
        page.keyboard.press("ArrowLeft")
        game.wait_for_function("(before) => mathmaze.state().choice !== before", arg=before)
        game.evaluate("notices.replaceChildren()")
        game.click("#teacher")
        game.click("#save-page")
        assert says in game.inner_text("#panel") and "Saved" not in game.inner_text("#panel")
        game.fill("[name=code]", "12")
        game.press("[name=code]", "Enter")
        game.wait_for_function("mathmaze.state().code === 12")


_INLINE = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'"


@pytest.mark.parametrize(
    ("policy", "says"),
    [
        ("default-src 'self'", "script-src 'unsafe-inline' 'wasm-unsafe-eval'"),
        (_INLINE, "must allow script-src 'wasm-unsafe-eval'"),
        (_INLINE + " 'wasm-unsafe-eval'", "How to play"),
    ],
)
def test_under_a_strict_policy_it_runs_or_names_what_to_allow(first_tab, server, policy, says):
    server.policy = policy
    with first_tab.page.context.browser.new_context(locale="en") as context:
        page = context.new_page()
        page.goto(server.url)
        shown = page.get_by_text(says).first
        shown.wait_for()
        assert page.locator(".notice").count() == ("allow" in says or "script" in says)
