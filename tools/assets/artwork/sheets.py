"""Every sheet of pictures in the game's own art file, at one of its two sizes."""

from PIL import Image

from mathmaze_ui import marks
from mathmaze_ui.canvas.pictures import FIGURES
from mathmaze_ui.views.faces import MOODS
from mathmaze_ui.views.measures import CLOCK_STEPS, LINE_ENDS

from . import digits, faces, figures, furniture, icons, letters, signs
from .packing import Sheets, pack
from .pen import Pen
from .small_digits import slim_figure, small_number

_LOOKS = range(marks.ROBOT + 1)
# The widths and heights of digits, largest first. The last two are the sum's, with signs too.
_FIGURE_SIZES = (
    ((14, 20), (8, 12), (6, 12), (6, 11), (5, 12), (5, 11), (6, 9), (4, 9)),
    ((24, 36), (19, 30), (16, 23), (11, 22), (9, 21), (7, 20), (9, 15), (6, 15)),
)
_LESSON_SIZES = ((14, 20), (19, 30))  # so have these, for the lesson of × and ÷
_NOTHING = Image.new("L", (1, 1))


def art(large: bool) -> bytes:
    """What a key may be waiting for comes first, since the index is searched from its start."""
    ascii_letters = [chr(code) for code in range(ord(" "), ord("a"))]
    others = [letter for letter in letters.LETTERS if not letter.isascii()]
    glyphs = [_glyph(letter, large) for letter in ascii_letters + others]
    sizes = _FIGURE_SIZES[large]
    writing = {
        "letters": glyphs,
        "figures": [_figure(sign, size, large) for size in sizes for sign in FIGURES],
    }
    lines = [
        "figure_sizes " + " ".join(f"{width} {height}" for width, height in sizes),
        "advances " + "".join(chr(ord("0") + glyph.width) for glyph in glyphs),
        "others " + "".join(letter + "." * (3 - len(letter.encode())) for letter in others),
    ]
    return pack({**writing, **pictures(large)}, lines)


def pictures(large: bool) -> Sheets:
    return {**_table(large), **_menus(large)}


def _table(large: bool) -> Sheets:
    def moods(size: int) -> list[Image.Image]:
        return [faces.portrait(look, mood, size) for look in _LOOKS for mood in range(MOODS)]

    return {
        "marks": [figures.tile(which, 18 if large else 11) for which in range(marks.BLANK + 1)],
        "signs": signs.on_the_grid(large),
        "ways_out": furniture.ways_out(large),
        "seat": moods(21 if large else 15),
        "face": moods(38 if large else 30),
        "clock": [furniture.clock(n + 1, 32 if large else 21) for n in range(CLOCK_STEPS)],
        "lights": [furniture.start_lights(lit, large) for lit in (1, 2, 3)],
        "prize": [furniture.prize(32 if large else 20)],
        "star": [furniture.small_star(11)],
        "back": [furniture.card_back(17 if large else 9)],
        "stairs": [furniture.stairs(n + 1, 30 if large else 20) for n in range(5)],
        "line": [furniture.line(end, large) for end in LINE_ENDS],
        "hop": [furniture.hop(end, large) for end in LINE_ENDS],
        "pins": furniture.pins(large),
    }


def _menus(large: bool) -> Sheets:
    icon = (32, 39) if large else (24, 26)
    crown = Pen(*[36 if large else 22] * 2)
    figures.crown(crown)
    return {
        **{name: [icons.icon(name, *icon)] for name in icons.NAMES.split()},
        "keys": [
            figures.key(key, down, 44 if large else 36)
            for key in ("button", "right", "down")
            for down in (False, True)
        ],
        "crown": [crown.pixels()],
    }


def _glyph(letter: str, large: bool) -> Image.Image:
    """It is as wide as the pen moves on."""
    if letter == " ":
        return Image.new("L", (7 if large else 3, 1))
    drawn = letters.glyph(letter if letter in letters.LETTERS else "?", large)
    return drawn.crop((0, 0, (drawn.getbbox() or (0,) * 4)[2] + 1 + large, drawn.height))


def _figure(sign: str, size: tuple[int, int], large: bool) -> Image.Image:
    width, height = size
    if height <= 12 and sign.isdigit():
        return small_number(sign, width, height)
    if sign.isdigit() or (sign == "?" and height > 15):
        return digits.number(
            sign, size, width, min(height / 5.4, width / 3.4) - 0.4 * (size == (9, 15))
        )
    if size in _LESSON_SIZES and sign in "+-=()×÷·:":
        return digits.number(sign, size, width - 2, height / 7)
    if size == _FIGURE_SIZES[large][-1] and sign in "+-=…()×÷·:":
        return digits.number(sign, size, width, 1.5) if large else slim_figure(sign)
    if size != _FIGURE_SIZES[large][-2]:
        return _NOTHING
    if sign == "☹":
        return faces.at_a_loss(large)
    tile = Image.new("L", (width + large, height))
    if sign in letters.LETTERS:
        above = letters.cell(large)[2]
        glyph = letters.glyph(sign, large)
        left = (width - (glyph.getbbox() or (0,) * 4)[2]) // 2 if sign in "·:" else not large
        tile.paste(glyph, (left, (2 if large else 1) - above))
    return tile
