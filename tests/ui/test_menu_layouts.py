"""On every size and in every language, the menus cut no word and hide nothing from a finger."""

from functools import partial

import pytest

from classroom.files.places import DEVICE
from mathmaze_ui.canvas.handheld import HandheldCanvas
from simulator.pointer.finger import area_at
from tests.simulator.pointer.fingers import PAGES, Fingers
from tools.assets.artwork.menus import menus as menus_art
from tools.assets.tour.classroom import class_stops
from tools.assets.tour.menus import menus
from tools.cli import flags

_FINGER = 30


def our_stops(size, language):
    for part in (menus, class_stops):
        for name, play in part(partial(Fingers, size, language=language)):
            if not name.startswith("tutorial"):
                yield name, play


def faults_in_drawing(play):
    canvas, patches, begun, faults = play.board.canvas, [], [], []

    def begin(*box):
        begun.append(box[:4])

    def patch(box, *_):
        x, y, width, height = box
        begin(*box)
        if min(x, y) < 0 or x + width > canvas.width or y + height > canvas.height:
            faults.append((x, y, width, height))
        for left, top, across, down in patches:
            if x - across < left < x + width and y - down < top < y + height:
                faults.append(((x, y, width, height), (left, top, across, down)))
        patches.append(box)
        return True

    def text(words, x, y, _, width=0):
        x += (width - canvas.measure(words)) // 2 if width else 0
        for left, _, across, _ in (patches[-1], begun[-1]):
            if words and not left <= x <= left + across - canvas.measure(words) + 2:
                faults.append(words)

    canvas.clear(None)
    canvas.patch, canvas.begin, canvas.text = patch, begin, text
    play.app.screen.draw(canvas)
    del canvas.patch, canvas.begin, canvas.text
    return faults


@pytest.fixture(autouse=True)
def nothing_is_painted(monkeypatch):
    monkeypatch.setattr(HandheldCanvas, "_add", lambda *_: None)
    monkeypatch.setattr(HandheldCanvas, "_put_up", lambda *_: None)


@pytest.mark.parametrize("size", ["pybadge", "picosystem"])
@pytest.mark.parametrize("language", flags.languages())
def test_no_word_is_cut_and_no_patch_overlaps_another(size, language):
    found = {name: faults_in_drawing(play) for name, play in our_stops(size, language)}
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize("size", PAGES, ids=str)
def test_on_a_page_everything_is_drawn_whole_and_is_large_enough_to_tap(size):
    for name, play in our_stops(size, "uk"):
        assert faults_in_drawing(play) == [], name
        areas = play.app.screen.touch_areas(play.board.canvas)
        assert areas, name
        for area, (x, y, width, height), _ in areas:
            assert min(width, height) >= _FINGER, (name, area)
            assert 0 <= x <= size[0] - width and 0 <= y <= size[1] - height, (name, area)
            assert area_at(areas, x + width / 2, y + height / 2)[0] == area, name


@pytest.mark.parametrize("size", ["small", "large"])
def test_the_art_files_are_what_the_drawings_give(size):
    kept = (DEVICE / f"lib/mathmaze_ui/art/menus_{size}.bin").read_bytes()
    # Another Pillow may round a few edge pixels the other way, which takes a few more boxes.
    assert len(kept) == pytest.approx(len(menus_art(size == "large")), rel=0.02)
