"""The signs between cards, and the badges that ask for them. Each looks like the other."""

from PIL import Image

from mathmaze_ui import marks

from .pen import CLEAR, DARK, LIGHT, TINT, Pen, Point, pairs, sketch

# By page, within a disc of 100: lines, and the radius and places of dots.
_LINES: tuple[list[list[Point]], ...] = (
    [pairs(24, 50, 76, 50), pairs(50, 24, 50, 76)],
    [pairs(26, 50, 74, 50)],
    [pairs(31, 31, 69, 69), pairs(69, 31, 31, 69)],
    [pairs(25, 50, 75, 50)],
    [],
    [],
)
_DOTS = {3: (10, (23, 77)), 4: (13, (50,)), 5: (12, (31, 69))}
# Where a pen would smudge them. They are 5 pixels across, and 7 where there is room.
_PIXELS = {
    7: (
        "..o.. ..o.. ooooo ..o.. ..o..",
        "..... ..... ooooo ..... .....",
        "o...o .o.o. ..o.. .o.o. o...o",
        "..o.. ..... ooooo ..... ..o..",
        "..... .ooo. .ooo. .ooo. .....",
        "..o.. ..o.. ..... ..o.. ..o..",
    ),
    11: (
        "...o... ...o... ...o... ooooooo ...o... ...o... ...o...",
        "....... ....... ....... .ooooo. ....... ....... .......",
        "....... .o...o. ..o.o.. ...o... ..o.o.. .o...o. .......",
        "....... ...o... ....... .ooooo. ....... ...o... .......",
        "....... ....... ..ooo.. ..ooo.. ..ooo.. ....... .......",
        "....... ...o... ...o... ....... ...o... ...o... .......",
    ),
}


def on_the_grid(large: bool) -> list[Image.Image]:
    """A plus is the pale one, since every step begins as one."""
    discs = [LIGHT] + [TINT] * (marks.SIGN_PAGES - 1)
    return [_sign(page, 13 if large else 7, disc, disc) for page, disc in enumerate(discs)]


def badge(which: int, size: int) -> Image.Image:
    """That page of "marks"."""
    if which < marks.MISSING:
        return _sign(which - marks.EMPTY_BADGE + 1, size, TINT, CLEAR)
    if which < marks.TO_PLUS:
        return _sign(which - marks.MISSING + 1, size, DARK, TINT, DARK)
    page = which - marks.TO_PLUS
    return _sign(page, size, LIGHT, TINT if page else LIGHT)


def _sign(page: int, size: int, rim: int, disc: int, ink: int | None = None) -> Image.Image:
    ink = ink or {LIGHT: DARK, CLEAR: TINT}.get(disc, LIGHT)
    pen = Pen(size, size)
    pen.disc(50, 50, 50 + (size in (11, 18)), rim)
    pen.disc(50, 50, 42, disc)
    if size == 7 and page > 1:
        pen.box((0, 0, 100, 100), disc, 12)  # a disc has no corners for a cross to reach into
    if size in _PIXELS:
        image, drawn = pen.pixels(), sketch(_PIXELS[size][page])
        image.paste(ink, ((size - drawn.width) // 2,) * 2, drawn.point([0] + [255] * 255))
        return image
    for line in _LINES[page]:
        pen.line(line, (13, 9)[page - 2] if page > 1 else 20 if size == 13 else 12, ink)
    radius, heights = _DOTS.get(page, (0, ()))
    for y in heights:
        pen.disc(50, y, radius, ink)
    return pen.pixels()
