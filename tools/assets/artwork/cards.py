"""The faces of the number cards. Each fits the part of its card that no sign can reach."""

import itertools

from PIL import Image, ImageDraw

from . import digits
from .pen import CLEAR, DARK, TINT, Pen, pairs, sketch
from .small_digits import small_number

Tiles = list[Image.Image]

# A face's width and height, on a small screen and a large one, by its kind and the grid's side.
_SIZES = {
    "cards5": ((9, 12), (17, 23)),
    "wide5": ((13, 12), (23, 23)),
    "dots5": ((13, 11), (23, 22)),
    "cards3": ((15, 22), (25, 36)),
    "wide3": ((23, 22), (39, 36)),
    "dots3": ((25, 23), (39, 39)),
}


def sheets(large: bool) -> dict[str, list[Tiles]]:
    return {name: _pages(name, *sizes[large]) for name, sizes in _SIZES.items()}


def _pages(name: str, width: int, height: int) -> list[Tiles]:
    """As `GridView` reads them. A face is two tiles, and its last column is empty."""
    half = (width + 1) // 2
    # Small dots need a colour of their own, or they read as punctuation.
    ink = DARK if name == "dots5" else TINT

    def halves(face: Image.Image) -> Tiles:
        whole = Image.new("L", (2 * half, height))
        whole.paste(face, ((width - face.width + 1) // 2, (height - face.height) // 2))
        return [whole.crop((left, 0, left + half, height)) for left in (0, half)]

    def face(number: int) -> Image.Image:
        if name.startswith("dots"):
            return _dotted(number, width, height, ink)
        if name.startswith("wide"):
            return _number(number, half - 1, height)
        return _number(number % 10, width - 1, height)

    tens = [Image.new("L", (half, height)) for _ in range(10)]
    for digit, tile in enumerate(tens):
        tile.paste(ink, None, _mask(_number(digit, half - 1, height)).crop((0, 0, half, height)))
    back = halves(_back(min(width, height * 3 // 4) - 1 | 1, height))
    ones = [tile for number in range(1, 11) for tile in halves(face(number))]
    return [tens + back, ones[:10] + back, ones[10:] + back]


def _number(number: int, digit_width: int, height: int) -> Image.Image:
    text = str(number)
    size = (len(text) * (digit_width + 1) - 1, height)
    if height <= 12:
        return small_number(text, digit_width, height)
    weight = min(height / 5.4, digit_width / 3.4)
    image = Image.new("L", size)
    for place, digit in enumerate(text):
        drawn = digits.number(digit, (digit_width, height), digit_width, weight)
        image.paste(drawn, (place * (digit_width + 1), 0))
    return image


def _mask(image: Image.Image) -> Image.Image:
    return image.point(lambda value: 255 * bool(value))


def _dotted(number: int, width: int, height: int, ink: int) -> Image.Image:
    """The number beside its dots, which stand in pairs, so that odd and even look different."""
    rows = (number + 1) // 2
    dot = 2 if height < 20 else 4 if height < 30 else 7
    # Five rows are closer together than three.
    down = min(dot + 1, (height + 1) // max(rows, 3))
    wide = 2 * dot + 1
    room = width - wide - (2 if dot != 4 else 1)
    image = Image.new("L", (width, height))
    if number < 10:
        image.paste(_number(number, room, height))
    elif room < 7:
        image.paste(sketch(" ".join(["o..oo.", *["o.o..o"] * (height - 2), "o..oo."])))
    else:
        # A 1 with no flag leaves room for the 0.
        stem = max(1, room // 5)
        image.paste(TINT, (0, 0, stem, height))
        image.paste(_number(0, room - stem - 1, height), (stem + 1, 0))
    image.paste(ink, None, _mask(image))
    bottom = (height + rows * down) // 2
    for place in range(number):
        x, y = width - wide + place % 2 * (dot + 1), bottom - (place // 2 + 1) * down + 1
        _dot(image, x, min(y, height - down + 1), dot, max(1, min(dot, down - 1)))
    return image


def _dot(image: Image.Image, x: int, y: int, width: int, height: int) -> None:
    draw, corners = ImageDraw.Draw(image), (x, y, x + width - 1, y + height - 1)
    if height > 4:
        draw.ellipse(corners, TINT)
        return
    draw.rectangle(corners, TINT)
    for corner in itertools.product(corners[::2], corners[1::2]) if height == 4 else ():
        image.putpixel(corner, CLEAR)


def _back(width: int, height: int) -> Image.Image:
    pen = Pen(width, height - 1 | 1)
    pen.shape(pairs(50, -4, 104, 50, 50, 104, -4, 50), TINT)
    return pen.pixels()


def ten_frame(number: int, large: bool) -> Image.Image:
    """A target's dots, in rows of five."""
    dot = 6 if large else 3
    image = Image.new("L", (5 * (dot + 2) - 2, 2 * dot + 2))
    for place in range(number):
        _dot(image, place % 5 * (dot + 2), place // 5 * (dot + 2), dot, dot)
    return image
