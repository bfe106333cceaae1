"""The art file of the menus: the logo, and the large pictures that a child chooses between."""

from PIL import Image

from mathmaze_ui import colours
from mathmaze_ui.views.faces import CALM, HAPPY

from . import faces, letters
from .packing import Sheets, pack
from .pen import DARK, LIGHT, TINT, Pen, pairs

_PINK = 0xFF7878


def menus(large: bool) -> bytes:
    return pack(pictures(large))


def pictures(large: bool) -> Sheets:
    size = 36 if large else 28
    logos = (44, 36) if large else (26, 18)
    one, other = (
        _coloured(faces.portrait(look, HAPPY, size), colours.LOOKS[look]) for look in (0, 1)
    )
    game = _coloured(_saved_game(size), colours.LOOKS[0])
    return {
        "logo": [_logo_card(letter, side) for side in logos for letter in "MATHMAZE"],
        "alone": [_coloured(faces.portrait(0, CALM, size), colours.LOOKS[0])],
        "with_friends": [_beside(one, other)],
        "go_on": [_beside(game, _coloured(_play(size), colours.GREEN))],
        "new_game": [_beside(game, _coloured(_bin(size), _PINK))],
        "yes": [_coloured(_sign(size, pairs(27, 52, 44, 69, 74, 33)), colours.GREEN)],
        "no": [_coloured(_sign(size, pairs(32, 32, 68, 68), pairs(68, 32, 32, 68)), _PINK)],
    }


def _coloured(picture: Image.Image, tint: int) -> Image.Image:
    """A pen's picture in colours of its own, so that two can stand in one."""
    values = Image.frombytes("P", picture.size, picture.tobytes())
    inks = b"".join(rgb.to_bytes(3) + b"\xff" for rgb in (tint, colours.BLACK, colours.WHITE))
    values.putpalette(bytes(4) + inks, "RGBA")
    values.info = picture.info  # the pen's strokes, which the page draws at its own size
    return values.convert("RGBA")


def _beside(left: Image.Image, right: Image.Image) -> Image.Image:
    both = Image.new("RGBA", (left.width + right.width + 4, left.height))
    both.paste(left, (0, 0))
    both.paste(right, (left.width + 4, 0))
    both.info["parts"] = [(left, 0), (right, left.width + 4)]
    return both


def _saved_game(size: int) -> Image.Image:
    """A grid with a path half traced."""
    pen, pitch = Pen(size, size), (size + 2) // 5
    for cell in range(25):
        pen.frame(cell % 5 * pitch, cell // 5 * pitch, pitch - 2, pitch - 2)
        pen.box((0, 0, 100, 100), TINT if cell in (12, 7, 8, 9) else LIGHT, 0)
    return pen.pixels()


def _play(size: int) -> Image.Image:
    pen = Pen(size, size)
    pen.shape(pairs(20, 14, 86, 50, 20, 86), TINT, 6)
    return pen.pixels()


def _bin(size: int) -> Image.Image:
    pen = Pen(size, size)
    pen.box((36, 0, 64, 16), TINT, 2)
    pen.box((8, 12, 92, 26), TINT, 2)
    pen.box((18, 33, 82, 100), TINT, 6)
    for x in (39, 61):
        pen.line(pairs(x, 50, x, 84), 8, DARK)
    return pen.pixels()


def _sign(size: int, *strokes: list[tuple[float, float]]) -> Image.Image:
    pen = Pen(size, size)
    pen.disc(50, 50, 50, TINT)
    for stroke in strokes:
        pen.line(stroke, 14, DARK)
    return pen.pixels()


def _logo_card(letter: str, size: int) -> Image.Image:
    pen = Pen(size, size)
    pen.box((0, 0, 100, 100), TINT, 14)
    strokes = "06 20 46|14 34" if letter == "A" else letters.STROKES[letter]
    across = 8.7 if letter == "M" else 11
    left = 50 - across * (3 if letter == "M" else 2)
    for stroke in strokes.split("|"):
        points = [
            (left + int(x) * across, 24 + int(y) * 8.7) for x, y in map(tuple, stroke.split())
        ]
        pen.line(points, 14, DARK)
    return pen.pixels()
