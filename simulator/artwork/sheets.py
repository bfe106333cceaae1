"""Every sheet of tiles that the game loads, at one of its two sizes."""

from PIL import Image

from ..sim import blinka  # noqa: F401

# isort: split
from mathmaze_ui import marks
from mathmaze_ui.font import TALL_A_SHEET
from mathmaze_ui.views.grid import NUMBERS_A_SHEET
from mathmaze_ui.views.strip import SIGNS

from . import digits, figures, icons, letters
from .pen import DARK, TINT, Pen

Tiles = list[Image.Image]


def sheets(large: bool) -> dict[str, Tiles]:
    return _numbers(large) | _pictures(large)


def _numbers(large: bool) -> dict[str, Tiles]:
    def numbers(values: range | str, tile: tuple[int, int], width: int, weight: float) -> Tiles:
        return [digits.number(str(value), tile, width, weight) for value in values]

    if large:
        cards = numbers(range(1, 10), (16, 24), 16, 4.4)
        wide_cards = numbers(range(1, 26), (24, 20), 11, 3.2)
        target = numbers(SIGNS[:12], (21, 30), 19, 5.4)
    else:
        cards = [letters.glyph(digit, large=True).crop((0, 4, 8, 16)) for digit in "123456789"]
        wide_cards = [letters.small_digits(str(value), (13, 9)) for value in range(1, 26)]
        target = numbers(SIGNS[:12], (14, 20), 13, 3.6)
    strip = [_strip_sign(sign, large) for sign in SIGNS]
    parts = _split("cards", cards, NUMBERS_A_SHEET) | _split(
        "wide_cards", wide_cards, NUMBERS_A_SHEET
    )
    return parts | {"target": target, "strip": strip}


def _split(name: str, tiles: Tiles, each: int) -> dict[str, Tiles]:
    return {f"{name}{at // each}": tiles[at : at + each] for at in range(0, len(tiles), each)}


def _strip_sign(sign: str, large: bool) -> Image.Image:
    tile = Image.new("L", (10, 15) if large else (7, 9))
    if sign.isdigit():
        small = letters.small_digits(sign, tile.size)
        return digits.number(sign, tile.size, 9, 2.2) if large else small
    if sign != " ":
        above = letters.cell(large)[2]
        tile.paste(letters.glyph(sign, large), (0, 2 - above) if large else (1, 1 - above))
    return tile


def _pictures(large: bool) -> dict[str, Tiles]:
    def pens(count: int, small_size: int, large_size: int) -> list[Pen]:
        size = large_size if large else small_size
        return [Pen(size, size) for _ in range(count)]

    made = {
        "marks": pens(marks.BLANK + 1, 11, 18),
        "badges": pens(marks.WAY_OUT + 4, 9, 13),
        "crown": pens(1, 22, 36),
    }
    for which, pen in enumerate(made["marks"]):
        figures.mark(pen, which)
    for which, pen in enumerate(made["badges"]):
        figures.badge(pen, which, 13 if large else 9)
    figures.crown(made["crown"][0])
    # A sheet each, since a crowded heap has no room for a large one.
    for place, letter in enumerate("MATHMAZE"):
        made[f"logo{place}"] = pens(1, 26, 44)
        _logo_card(made[f"logo{place}"][0], letter)
    for shape in range(marks.ROBOT + 1):
        made[f"face{shape}"] = pens(1, 30, 52)
        figures.player(made[f"face{shape}"][0], shape, face=True)
    if large:
        for shape in range(marks.ROBOT + 1):
            made[f"seat{shape}"] = pens(2, 0, 36)
            figures.player(made[f"seat{shape}"][0], shape, face=True)
            figures.mark(made[f"seat{shape}"][1], marks.ERROR_CARD)
    for name in icons.NAMES.split():
        made[name] = [icons.icon(name, 40 if large else 26)]
    return {name: [pen.pixels() for pen in sheet] for name, sheet in made.items()}


def _logo_card(pen: Pen, letter: str) -> None:
    pen.box((0, 0, 100, 100), TINT, 14)
    strokes = "06 20 46|14 34" if letter == "A" else letters.STROKES[letter]
    across = 8.7 if letter == "M" else 11
    left = 50 - across * (3 if letter == "M" else 2)
    for stroke in strokes.split("|"):
        points = [
            (left + int(x) * across, 24 + int(y) * 8.7) for x, y in map(tuple, stroke.split())
        ]
        pen.line(points, 14, DARK)


def font(large: bool) -> tuple[str, str, dict[str, Tiles]]:
    """The letters, a character for each one's advance, and their sheets.

    Most letters fit a small tile, which costs half as much to paint as the rest's.
    """
    _, height, above, below = letters.cell(large)
    plain_box = (0, above, 10 if large else 6, height - below)
    glyphs = {letter: letters.glyph(letter, large) for letter in letters.LETTERS}
    plain = {
        letter: image.crop(plain_box)
        for letter, image in glyphs.items()
        if sum(image.crop(plain_box).tobytes()) == sum(image.tobytes())
    }
    tall = {letter: image for letter, image in glyphs.items() if letter not in plain}
    order = "".join([*plain, *tall])
    advances = [(glyphs[letter].getbbox() or plain_box)[2] + 1 + large for letter in order]
    tiles = {"letters": list(plain.values())} | _split("tall", list(tall.values()), TALL_A_SHEET)
    return order, "".join(chr(ord("0") + advance) for advance in advances), tiles
