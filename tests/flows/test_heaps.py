"""A board with heap to spare loads ahead, and one without makes room. A child sees the same."""

import os
import sys

import pytest

from mathmaze_ui.board import HEAP_FOR_EVERYTHING, HEAP_TO_SPARE
from simulator.desktop.desktop import Desktop
from simulator.desktop.playtest import Playtest, keys_for, slip


def seen_with(heap, flags, monkeypatch):
    monkeypatch.setattr(Desktop, "heap", heap)
    monkeypatch.setattr(os, "urandom", bytes)
    play = Playtest(start="play", flags=flags, language="en", class_size=5, code=7, reshuffle=1)
    seen = []

    def look():
        play.wait(200)
        seen.append((play.state(), play.board.picture().tobytes(), bytes(play.nvm[0:4096])))

    for right in (False, True):
        play.until("search")
        for _ in ("before a call", "after it"):
            play.press("menu")
            look()
            play.choose("go_on")
            look()
            if play.phase == "search":
                play.press("p1")
        play.press(*play_keys(play, right))
        look()
    play.until("search")
    play.press("menu")
    play.choose("leave")
    look()
    return seen


def play_keys(play, right):
    path = play.game.solution()
    return [*keys_for(path if right else slip(path), "p1", play.game.dealer.grid), "p1"]


@pytest.mark.parametrize(
    "flags",
    [
        {"mode": "practice", "aids": 1, "pupils": b"\2"},
        {"mode": "journey", "stage": 47, "pupils": b"\2"},
    ],
)
def test_a_small_heap_gives_the_same_pictures_and_saves(flags, monkeypatch):
    small, large = (seen_with(h, flags, monkeypatch) for h in (HEAP_FOR_EVERYTHING, HEAP_TO_SPARE))
    assert [state["phase"] for state, _, _ in small].count("pause") == 4
    assert small == large


@pytest.mark.parametrize("modules", ["built"], indirect=True)  # other tests keep the source loaded
@pytest.mark.parametrize(("heap", "waits"), [(HEAP_TO_SPARE, False), (HEAP_TO_SPARE - 1, True)])
def test_with_heap_to_spare_no_verdict_or_countdown_waits_for_code(heap, waits, monkeypatch):
    monkeypatch.setattr(Desktop, "heap", heap)
    play = Playtest(start="play", language="en", level=5, reshuffle=1)
    play.until("search")
    step, paint, loaded, late = play.machine.step, play.board.paint, [], set()

    class Watcher:
        def find_spec(self, name, *_):
            loaded.append(name)

    def watched_paint():
        if loaded:
            late.add(play.phase)
        paint()

    monkeypatch.setattr(sys, "meta_path", [Watcher(), *sys.meta_path])
    play.machine.step = lambda: (loaded.clear(), step())
    play.board.paint = watched_paint
    play.answer(1, right=False)
    play.answer(2)
    play.until("countdown")
    assert late & {"wrong", "countdown"} == ({"wrong", "countdown"} if waits else set())
