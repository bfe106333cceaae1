"""A game by the mouse in WebKit, the nearest thing to Safari, and in Firefox."""

import os

import pytest

from mathmaze_core.maze.path import cells_of

from . import drivers
from .player import solution


@pytest.mark.parametrize("name", ["webkit", "firefox"])
def test_a_race_is_won_and_its_save_is_kept(page_file, tmp_path, name):
    if not getattr(drivers, f"has_{name}")():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")

    def ask(script):
        return send("execute/sync", {"script": f"return {script}", "args": []})

    def until(phase):
        wanted = f"window.mathmaze?.state().phase === '{phase}' && window.mathmaze.state()"
        return drivers.eventually(lambda: ask(wanted))

    def click(name):
        area = drivers.eventually(
            lambda: ask(f"window.mathmaze.areas().find((area) => area.name === '{name}')")
        )
        x, y = int(area["x"] + area["width"] / 2), int(area["y"] + area["height"] / 2)
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        send("actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    with getattr(drivers, name)(tmp_path) as send:
        address = "#start=race&code=7&level=3&win=1&answer_seconds=0&language=bg"
        send("url", {"url": page_file.as_uri() + address})
        path = solution(until("search"))
        click("call-2")
        for cell in cells_of(path)[1:]:
            click(f"card-{cell // 5}-{cell % 5}")
        for number in [n + 1 for n, step in enumerate(path) if step >> 2]:
            click(f"sign-{number}")
        click("hand-in")
        assert until("over")["scores"] == [0, 1]
        assert ask("document.getElementById('notices').textContent") == ""
        assert ask("localStorage.getItem('mathmaze.section.0')") == "01"
