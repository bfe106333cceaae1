"""The journey's pictures are the ones that are drawn, and no twist takes from a digit or a dot."""

import pytest

from simulator.desktop.playtest import Playtest
from tools.assets.artwork.packing import ART
from tools.assets.artwork.worlds.sheets import art


@pytest.mark.parametrize("size", ("small", "large"))
def test_the_art_file_is_what_is_drawn(size):
    assert (ART / f"worlds_{size}.bin").read_bytes() == art(size == "large")


def inked(canvas, draw):
    """The pixels of a card's number, its dots and any key, as the verbs ask for them."""
    found = {}

    def note(kind, x, y, width, height):
        pixels = {(x + across, y + down) for across in range(width) for down in range(height)}
        found.setdefault(kind, []).append(pixels)

    class Spy:
        def __getattr__(self, name):
            return getattr(canvas, name)

        def box(self, x, y, width, height, colour, radius=0):
            note("dot" if colour == 0x8050E0 else "tab", x, y, width, height)

        def picture(self, sheet, page, x, y, tint=0):
            note("tab", x, y, *canvas.size_of(sheet, page))

        def number(self, figures, x, y, width, height, colour):
            note("digit", x, y, width, height)

    draw(Spy())
    return found


@pytest.mark.parametrize("board", ("pybadge", "pico_lcd", "picopad"))
@pytest.mark.parametrize("aids", (0, 1))
def test_the_key_s_card_keeps_its_digit_and_its_dots_clear(board, aids):
    play = Playtest(board, "play", flags={"mode": "journey", "stage": 38}, aids=aids)
    play.until("search")
    grid, cell = play.app.scene.table.grid, play.game.puzzle.key
    found = inked(play.board.canvas, lambda canvas: grid.faces[cell](canvas, cell, 0, 0))
    (digit,), dots = found["digit"], found.get("dot", [])
    assert len(dots) == aids * grid.numbers[cell]
    assert len({x for x, _ in digit}) >= 6, "the narrowest digit"
    assert not set().union(*found["tab"]) & digit.union(*dots)
