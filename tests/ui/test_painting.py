import dataclasses

import pytest
from PIL import ImageChops

from classroom.files.places import DEVICE
from mathmaze_ui import colours
from simulator.desktop.playtest import Playtest
from simulator.hosting import handhelds
from tools.assets.artwork.sheets import art
from tools.assets.tour import tour
from tools.assets.vision import VISIONS, colour_as_seen

from ..benchmarks.desktop import step_share


@pytest.mark.parametrize(("board", "language"), [("pybadge", "bg"), ("pico_lcd", "en")])
def test_painting_only_the_changes_gives_the_whole_picture(board, language):
    phases = set()
    for name, play in tour(board, language):
        piecewise = play.board.picture()
        # Confetti lies where it fell, and the last stops have no screen.
        if name not in ("oops", "crash", "three crashes") and "damaged" not in name:
            canvas = play.board.canvas
            hovering = canvas._hovering
            canvas.begin(0, 0, canvas.width, canvas.height, 0x123456)
            canvas.clear(play.app.screen.ground)
            canvas.hover(*hovering or [""])
            play.app.touch_follow(None)
            differing = ImageChops.difference(play.board.picture(), piecewise).convert("L")
            scraps = 24 * 36 * hasattr(play.app.screen, "_confetti")
            assert sum(differing.histogram()[1:]) <= scraps, name
        assert len(piecewise.getcolors()) > 2, name
        phases.add(next(k for k in type(play.app.screen).__mro__ if "phase" in vars(k)).__module__)
    files = DEVICE.glob("lib/mathmaze_ui/*/[a-z]*.py")
    screens = [path for path in files if "\n    phase = " in path.read_text(encoding="utf-8")]
    assert phases == {f"mathmaze_ui.{path.parent.name}.{path.stem}" for path in screens}


@pytest.mark.parametrize("board", [handheld.name for handheld in handhelds.every()])
def test_a_step_sends_at_most_15_percent_of_the_screen(board):
    assert 0 < step_share(board) <= 0.15


def test_the_tour_works_on_a_board_with_two_buttons(monkeypatch):
    two = dataclasses.replace(handhelds.named("pybadge"), seats=((0,), (1,)))
    monkeypatch.setattr(handhelds, "named", lambda _: two)
    assert [name for name, _ in tour("two", "en")][-1] == "damaged art"


@pytest.mark.parametrize("keys", [["p1"], ["p1", "up"], ["menu", "right"]])
def test_a_picture_that_runs_out_of_heap_is_drawn_again_whole(keys):
    play, twin = Playtest(start="play", code=7), Playtest(start="play", code=7)
    for both in (play, twin):
        both.until("search")
        both.wait(100)
        both.press(*keys[:-1])
    art = play.board.canvas.art

    def fail_once(key):
        del art.place
        raise MemoryError

    art.place = fail_once
    for both in (play, twin):
        both.press(keys[-1])
    assert "place" not in vars(art) and play.app.screen.phase == twin.app.screen.phase
    assert play.board.picture() == twin.board.picture()


def test_nothing_is_painted_while_players_search():
    play = Playtest(start="play")
    play.until("search")
    play.wait(80)
    painted = []
    play.board.paint = lambda: painted.append(play.board.now)
    play.wait(44000)
    assert painted == []


def luminance(colour, vision):
    rgb = colour.to_bytes(3, "big")
    seen = rgb if vision == "normal" else colour_as_seen(rgb, vision)
    return (colour_as_seen(seen, "grey")[0] / 255) ** 2.2 + 0.05


@pytest.mark.parametrize("vision", VISIONS)
def test_contrast_for_all_eyes(vision):
    def contrast(*pair):
        dark, light = sorted(luminance(colour, vision) for colour in pair)
        return light / dark

    assert contrast(colours.GREEN, colours.RED) > 3
    assert contrast(colours.WHITE, colours.RED) > 4.5
    assert contrast(colours.WHITE, colours.PURPLE) > 3
    assert contrast(colours.WHITE, colours.GOLD) > 1.3
    for under_a_digit in (*colours.LOOKS, *colours.PALE, colours.GOLD, colours.GREEN):
        assert contrast(colours.BLACK, under_a_digit) > 7


@pytest.mark.parametrize("size", ["small", "large"])
def test_the_art_files_are_what_the_drawings_give(size):
    kept = (DEVICE / f"lib/mathmaze_ui/art/game_{size}.bin").read_bytes()
    drawn = art(size == "large")
    # Another Pillow may round a few edge pixels the other way, which takes a few more boxes.
    assert kept.partition(b"\nothers")[0] == drawn.partition(b"\nothers")[0]
    assert len(kept) == pytest.approx(len(drawn), rel=0.005)
