"""The rest of the table: ways out, the clock, start lights and the number line."""

from PIL import Image, ImageDraw

from mathmaze_ui.views.measures import CLOCK_STEPS, line_measures

from . import letters
from .pen import CLEAR, DARK, LIGHT, TINT, Pen, arc, pairs, sketch, star, ways

Tiles = list[Image.Image]
_TINY_DIGITS = {
    "0": "ooo o.o o.o o.o ooo",
    "1": ".o. oo. .o. .o. .o.",
    "2": "ooo ..o ooo o.. ooo",
    "3": "ooo ..o ooo ..o ooo",
    "5": "ooo o.. ooo ..o ooo",
}


def ways_out(large: bool) -> Tiles:
    """A gap in the wall with an arrow in it. It reaches no further onto a card than a sign."""
    size, top, bottom = (17, 5, 13) if large else (11, 4, 7)
    up = Image.new("L", (size, size))
    up.paste(DARK, (0, top, size, bottom + 1))
    for row in range(bottom - top + (not large)):
        reach = row + (not large)
        up.paste(TINT, (size // 2 - reach, top + row, size // 2 + reach + 1, top + row + 1))
    return ways(up)


def clock(steps: int, size: int) -> Image.Image:
    """A stopwatch, whose hand wipes its face clean."""
    pen, rim = Pen(size, size), max(6, 140 / size)
    pen.box((36, 0, 64, 9), LIGHT, 0)
    pen.frame(size * 0.05, size * 0.1, size * 0.9, size * 0.9)
    pen.disc(50, 50, 50, LIGHT)
    pen.disc(50, 50, 50 - rim, DARK)
    left = arc(50, 50, 50 - rim, 50 - rim, 270 - 360 * steps // CLOCK_STEPS, 270)
    pen.shape([(50, 50), *left], TINT)
    pen.line([(50, 50), left[0]], 1.4 * rim, LIGHT)
    pen.disc(50, 50, 1.4 * rim, LIGHT)
    return pen.pixels()


def start_lights(lit: int, large: bool) -> Image.Image:
    lamp = 18 if large else 11
    pen = Pen(3 * lamp + 4, lamp + 4) if large else Pen(lamp + 4, 3 * lamp + 2)
    for place in range(3):
        x, y = (2 + place * lamp, 2) if large else (2, 1 + place * lamp)
        pen.frame(x, y, lamp, lamp)
        pen.disc(50, 50, 44, TINT)
        if place >= lit:
            pen.disc(50, 50, 44 - 110 / lamp, CLEAR)
    return pen.pixels()


def stairs(level: int, size: int) -> Image.Image:
    """Five steps, lit as far as the level."""
    image, step = Image.new("L", (size, size)), size // 5
    for place in range(5):
        corners = (place * step, size - (place + 1) * step, place * step + step - 2, size - 1)
        lit = place < level
        ImageDraw.Draw(image).rectangle(corners, TINT if lit else None, TINT)
    return image


def prize(size: int) -> Image.Image:
    pen = Pen(size, size)
    pen.shape(star(50, 54, 47, 24), TINT, 5)
    for x in (40, 60):
        pen.disc(x, 48, 4.5, CLEAR)
    pen.line(arc(50, 56, 12, 10, 25, 155), 5, CLEAR)
    return pen.pixels()


def small_star(size: int) -> Image.Image:
    pen = Pen(size, size - 1)
    pen.shape(star(50, 55, 58, 27), TINT)
    return pen.pixels()


def card_back(size: int) -> Image.Image:
    pen = Pen(size, size * 4 // 3 | 1)
    pen.shape(pairs(50, -4, 104, 50, 50, 104, -4, 50), TINT)
    return pen.pixels()


def line(end: int, large: bool) -> Image.Image:
    width, height, tick = (174, 15, 3) if large else (126, 9, 1)
    image = Image.new("L", (width, height))
    zero, unit = line_measures(width, end)
    image.paste(TINT, (zero, 0, zero + unit * end + 1, 1 + large))
    named = {10: 5, 20: 5, 30: 10, 100: 50}[end]
    for number in range(0, end + 1, 1 if unit > 2 else 10):
        x = zero + number * unit
        image.paste(TINT, (x, 0, x + 1, 1 + tick + (number % 5 == 0) * (1 + large)))
        if number % named == 0:
            label = _label(str(number), large)
            image.paste(label, (x - label.width // 2, height - label.height))
    return image


def _label(text: str, large: bool) -> Image.Image:
    pitch = 6 if large else 4
    image = Image.new("L", (pitch * len(text) - 1, 7 if large else 5))
    for place, digit in enumerate(text):
        tiny = sketch(_TINY_DIGITS[digit])
        drawn = letters.glyph(digit, False).crop((0, 3, 5, 10)) if large else tiny
        image.paste(drawn, (place * pitch, 0))
    return image


def hop(end: int, large: bool) -> Image.Image:
    """An arch over one unit. Its right foot is the next arch's left."""
    unit, height = line_measures(174 if large else 126, end)[1], 12 if large else 6
    image = Image.new("L", (unit + 1, height))
    rise = min(height - 1, max(2, unit * 2 // 3 + 1))
    box = (0, height - rise, unit, height + rise)
    if unit > 2:
        ImageDraw.Draw(image).ellipse(box, outline=TINT, width=1 + (unit > 11))
    else:
        image.paste(TINT, (0, height - rise, unit, height))
    return image.crop((0, 0, unit, height))


def pins(large: bool) -> Tiles:
    """The ball at the total, the flag at the target, and the stop at zero."""
    width, foot = (19, 12) if large else (11, 6)
    middle, ball = width // 2, 4 if large else 2
    tiles = [Image.new("L", (width, foot + ball + 1), CLEAR) for _ in range(3)]
    draws = [ImageDraw.Draw(tile) for tile in tiles]
    draws[0].ellipse((middle - ball, foot - ball, middle + ball, foot + ball), TINT)
    draws[1].line((middle, 0, middle, foot), TINT)
    draws[1].polygon((middle, 0, middle + 2 * ball, ball, middle, 2 * ball), TINT)
    draws[2].rectangle((middle - ball, 0, middle, foot + ball), TINT)
    return tiles
