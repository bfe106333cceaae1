"""The journey's pictures are the ones that are drawn, and none touches a digit."""

import pytest

from classroom.files.places import DEVICE
from simulator.desktop.playtest import Playtest
from tools.assets.artwork.worlds.sheets import art


@pytest.mark.parametrize("size", ("small", "large"))
def test_the_art_file_is_what_is_drawn(size):
    file = DEVICE / "lib" / "mathmaze_ui" / "art" / f"journey_{size}.bin"
    kept, drawn = file.read_bytes(), art(size == "large")
    # Another Pillow may round a few edge pixels the other way.
    assert sum(a != b for a, b in zip(kept, drawn, strict=True)) < len(kept) / 200


def inked(sprite, value=None):
    """The screen's pixels that a sprite covers, or covers with one value."""
    tiles = sprite.bitmap.width // sprite.tile_width
    found = set()
    for place in range(sprite.width):
        left = sprite[place] % tiles * sprite.tile_width
        for y in range(sprite.tile_height):
            for x in range(sprite.tile_width):
                pixel = sprite.bitmap[left + x, y]
                if pixel if value is None else pixel == value:
                    found.add((sprite.x + place * sprite.tile_width + x, sprite.y + y))
    return found


@pytest.mark.parametrize("board", ("pybadge", "pico_lcd", "picopad"))
@pytest.mark.parametrize("aids", (0, 1))
@pytest.mark.parametrize("stage", (38, 48, 59))
def test_no_twist_and_no_sign_touches_a_digit(board, aids, stage):
    play = Playtest(board, "play", flags={"mode": "journey", "stage": stage}, aids=aids)
    for _ in range(3):
        play.answer(1)
        maze, puzzle = play.app.scene.table, play.game.puzzle
        faces = maze.grid.digits
        digits = set().union(
            *(
                inked(faces[cell])
                for cell in range(25)
                if cell not in (*puzzle.rocks, puzzle.key or -1)
            )
        )
        if puzzle.key:
            key = faces[puzzle.key]
            black = next(n for n in range(1, len(key.pixel_shader)) if key.pixel_shader[n] == 0)
            digits |= inked(key, black)
        over = [*maze.path.group, maze.grid.group[-1], *(faces[rock] for rock in puzzle.rocks)]
        assert len(digits) > 500
        assert not digits & set().union(*map(inked, over))
