"""The players' shapes, and their moods."""

from PIL import Image

from mathmaze_ui import marks
from mathmaze_ui.views import faces

from .pen import DARK, LIGHT, TINT, Pen, arc, pairs, sketch, star

# By shape: the height of its eyes, and how large its features are.
_FEATURES = ((42, 1.0), (56, 0.72), (42, 1.0), (49, 0.66), (50, 0.85))
# By mood, for the smallest face.
_TINY = (
    ".#...#. .#...#. ....... .#...#. ..###..",
    "##...## ##...## ....... ..###.. ..###..",
    ".#...#. ....... ####### .#WWW#. ..###..",
    ".#...#. .#...#. ....... ..###.. .#...#.",
    "....... ###.### ....... ....... ...#...",
)


def shape(pen: Pen, look: int) -> None:
    if look == 0:
        pen.disc(50, 50, 50, TINT)
    elif look == 1:
        pen.shape(pairs(50, 11, 91, 89, 9, 89), TINT, 11)
    elif look == 2:
        pen.box((5, 5, 95, 95), TINT, 12)
    elif look == 3:
        pen.shape(star(50, 54, 46, 28), TINT, 7)
    else:
        pen.line(pairs(50, 8, 50, 28), 10, TINT)
        pen.box((9, 26, 91, 98), TINT, 12)
        pen.box((0, 48, 100, 72), TINT, 4)


def portrait(look: int, mood: int, size: int) -> Image.Image:
    pen = Pen(size, size)
    shape(pen, look)
    if mood == faces.OUT:
        pen.frame(size * 0.34, size * 0.28, size * 0.72, size * 0.72)
        pen.box((0, -8, 100, 100), DARK, 10)
        error_card(pen)
        return pen.pixels()
    eyes, scale = _FEATURES[look]
    if size < 20:
        image, features = pen.pixels(), sketch(_TINY[mood])
        place = (size // 2 - 3, round(size * eyes / 100) - 1 - (look != marks.ROBOT and scale == 1))
        image.paste(features, place, features.point(lambda value: 255 * bool(value)))
        return image
    side = size * scale
    pen.frame((size - side) / 2, size * eyes / 100 - side * 0.42, side, side)
    _features(pen, mood, max(7, 170 / side))
    return pen.pixels()


def _features(pen: Pen, mood: int, stroke: float) -> None:
    for x in (31, 69):
        if mood == faces.HAPPY:
            pen.line(arc(x, 44, 10, 11, 190, 350), stroke, DARK)
        elif mood == faces.ASLEEP:
            pen.line(arc(x, 42, 11, 7, 10, 170), stroke, DARK)
        elif mood == faces.EAGER:
            pen.disc(x, 40, 15, LIGHT)
            pen.disc(x, 40, 9, DARK)
        else:
            pen.disc(x, 41, 8, DARK)
    if mood == faces.HAPPY:
        pen.shape(arc(50, 58, 28, 28, 0, 180), DARK)
        pen.box((33, 58, 67, 67), LIGHT, 2)
    elif mood == faces.SAD:
        pen.line(arc(50, 78, 17, 11, 200, 340), stroke, DARK)
    elif mood == faces.CALM:
        pen.line(arc(50, 58, 23, 17, 25, 155), stroke, DARK)
    else:
        pen.disc(50, 72, 10 if mood == faces.EAGER else 6, DARK)


def error_card(pen: Pen) -> None:
    pen.box((8, 0, 92, 100), LIGHT, 10)
    pen.line(pairs(30, 30, 70, 70), 15, DARK)
    pen.line(pairs(70, 30, 30, 70), 15, DARK)


def at_a_loss(large: bool) -> Image.Image:
    """What a sum shows for a total when there was not enough to take away."""
    if not large:
        return sketch("....... .ooooo. ooooooo oo.o.oo ooooooo oo...oo o.ooo.o .ooooo. .......")
    edge, plain = ".......... " * 2, "oooooooooo "
    eyes = "oo..oo..oo " * 2
    frown = "ooo....ooo oo.oooo.oo .oooooooo. ..oooooo.. "
    return sketch(f"{edge} ..oooooo.. .oooooooo. {plain} {eyes} {plain * 2} {frown} {edge}")
