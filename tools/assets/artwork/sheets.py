"""Every sheet of tiles that the game loads, at one of its two sizes."""

from PIL import Image

from simulator.desktop import blinka  # noqa: F401

# isort: split
from mathmaze_ui import marks
from mathmaze_ui.font import TALL_A_SHEET
from mathmaze_ui.views.aids import LINE_ENDS
from mathmaze_ui.views.bar import CLOCK_STEPS
from mathmaze_ui.views.faces import HAPPY, MOODS
from mathmaze_ui.views.seating import PLACES
from mathmaze_ui.views.strip import SIGNS

from . import cards, digits, faces, figures, furniture, icons, letters
from .pen import DARK, TINT, Pen
from .small_digits import small_number

Tiles = list[Image.Image]
Sheets = dict[str, Tiles | list[Tiles]]
_LOOKS = range(marks.ROBOT + 1)


def sheets(large: bool) -> Sheets:
    """What a key may be waiting for comes first, since the index is searched from its start."""
    return _table(large) | cards.sheets(large) | _aids(large) | _menus(large)


def _pages(tiles: Tiles) -> list[Tiles]:
    return [[tile] for tile in tiles]


def _table(large: bool) -> Sheets:
    def moods(size: int) -> list[Tiles]:
        return [[faces.portrait(look, mood, size)] for look in _LOOKS for mood in range(MOODS)]

    target = ((21, 30), 19, 5.4) if large else ((14, 20), 13, 3.6)
    # What is loaded during a game has two values and 32 columns if it can, to find room.
    return {
        "seat": moods(21 if large else 15),
        "face": moods(38 if large else 30),
        "numeral": _pages([digits.number(sign, *target) for sign in "0123456789?"]),
        "thin_numeral": _pages([_strip_sign(sign, large) for sign in "0123456789"]),
        "clock": _pages([furniture.clock(n + 1, 32 if large else 21) for n in range(CLOCK_STEPS)]),
        "lights": _pages([furniture.start_lights(lit, large) for lit in (1, 2, 3)]),
        "prize": [furniture.prize(32)],
        "marks": [figures.tile(which, 18 if large else 11) for which in range(marks.BLANK + 1)],
        "signs": furniture.signs(large),
        "ways_out": furniture.ways_out(large),
        "target": [digits.number(sign, *target) for sign in SIGNS[:12]],
        "strip": [_strip_sign(sign, large) for sign in SIGNS],
        **{f"place{width}": furniture.places(width) for width in PLACES},
    }


def _aids(large: bool) -> Sheets:
    return {
        "ten": _pages([cards.ten_frame(number, large) for number in range(11)]),
        "line": _pages([furniture.line(end, large) for end in LINE_ENDS]),
        "pins": furniture.pins(large),
        **{f"hops{page}": [furniture.hop(end, large)] for page, end in enumerate(LINE_ENDS)},
    }


def _menus(large: bool) -> Sheets:
    # A bitmap's rows are whole words, so a 33rd pixel would double an icon's heap.
    icon = (32, 39) if large else (24, 26)
    crown = Pen(*[36 if large else 22] * 2)
    figures.crown(crown)
    return {
        **{name: [icons.icon(name, *icon)] for name in icons.NAMES.split()},
        "logo": _pages([_logo_card(letter, 44 if large else 26) for letter in "MATHMAZE"]),
        "hero": _pages([faces.portrait(look, HAPPY, 48 if large else 36) for look in _LOOKS]),
        "stairs": _pages([furniture.stairs(n + 1, 30) for n in range(5)]),
        "keys": _pages([figures.key(n < 2, n % 2 == 1, 48 if large else 36) for n in range(4)]),
        "crown": [crown.pixels()],
    }


def _strip_sign(sign: str, large: bool) -> Image.Image:
    tile = Image.new("L", (10, 15) if large else (7, 9))
    if sign.isdigit():
        small = small_number(sign, 6, 9).crop((0, 0, 7, 9))
        return digits.number(sign, tile.size, 9, 2.2) if large else small
    if sign == "☹":
        return faces.at_a_loss(large)
    if sign != " ":
        above = letters.cell(large)[2]
        tile.paste(letters.glyph(sign, large), (0, 2 - above) if large else (1, 1 - above))
    return tile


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


def font(large: bool) -> tuple[str, str, Sheets]:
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
    padded = [*tall.values(), *[Image.new("L", glyphs["A"].size)] * TALL_A_SHEET]
    pages = [padded[at : at + TALL_A_SHEET] for at in range(0, len(tall), TALL_A_SHEET)]
    tiles: Sheets = {"letters": list(plain.values()), "tall": pages}
    return order, "".join(chr(ord("0") + advance) for advance in advances), tiles
