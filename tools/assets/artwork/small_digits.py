"""Digits of up to 8 x 12, pixel by pixel. Curves from a pen turn to lumps at that size."""

from PIL import Image

from .pen import sketch

_BROAD = """
..oooo.. ...oo... ..oooo.. .ooooo.. ....ooo. .ooooooo ...oooo. oooooooo ..oooo.. ..oooo..
.oooooo. ..ooo... .oooooo. ooooooo. ...oooo. .ooooooo .oooooo. oooooooo .oooooo. .oooooo.
ooo..ooo .oooo... ooo..ooo .....ooo ...oooo. .oo..... .oo..... ......oo .oo..oo. ooo..ooo
oo....oo .o.oo... oo....oo ......oo ..oo.oo. .oo..... oo...... .....oo. .oo..oo. oo....oo
oo....oo ...oo... ......oo .....oo. ..oo.oo. .ooooo.. oo.ooo.. .....oo. .oooooo. oo....oo
oo....oo ...oo... .....ooo ..oooo.. .oo..oo. .oooooo. ooooooo. ....oo.. ..oooo.. ooo..ooo
oo....oo ...oo... ....ooo. ..ooooo. .oo..oo. .....ooo ooo..ooo ....oo.. .oooooo. .ooooooo
oo....oo ...oo... ...ooo.. .....ooo oo...oo. ......oo oo....oo ...oo... ooo..ooo ..ooo.oo
oo....oo ...oo... ..ooo... ......oo oooooooo ......oo oo....oo ...oo... oo....oo ......oo
ooo..ooo ...oo... .ooo.... o....ooo oooooooo oo...ooo ooo..ooo ..oo.... ooo..ooo .....oo.
.oooooo. ...oo... oooooooo ooooooo. .....oo. ooooooo. .oooooo. ..oo.... .oooooo. .oooooo.
..oooo.. ...oo... oooooooo .ooooo.. .....oo. .ooooo.. ..oooo.. ..oo.... ..oooo.. .oooo...
"""
_NARROW = """
.oooo. ...oo. .oooo. .oooo. ...oo. oooooo ..ooo. oooooo .oooo. .oooo.
oo..oo ..ooo. oo..oo oo..oo ..ooo. oo.... .oo... ....oo oo..oo oo..oo
oo..oo .oooo. oo..oo ....oo ..ooo. oo.... oo.... ....oo oo..oo oo..oo
oo..oo ...oo. ....oo ....oo .oooo. oo.... oo.... ...oo. oo..oo oo..oo
oo..oo ...oo. ....oo ....oo .o.oo. ooooo. ooooo. ...oo. oo..oo oo..oo
oo..oo ...oo. ...oo. ..ooo. oo.oo. ....oo oo..oo ...oo. .oooo. oo..oo
oo..oo ...oo. ..oo.. ....oo o..oo. ....oo oo..oo ..oo.. oo..oo .ooooo
oo..oo ...oo. ..oo.. ....oo o..oo. ....oo oo..oo ..oo.. oo..oo ....oo
oo..oo ...oo. .oo... ....oo oooooo ....oo oo..oo ..oo.. oo..oo ....oo
oo..oo ...oo. oo.... ....oo ...oo. ....oo oo..oo .oo... oo..oo ....oo
oo..oo ...oo. oo.... oo..oo ...oo. oo..oo oo..oo .oo... oo..oo ...oo.
.oooo. ...oo. oooooo .oooo. ...oo. .oooo. .oooo. .oo... .oooo. .ooo..
"""
_THIRD = """
.ooo. ..oo. .ooo. .ooo. ...oo ooooo ..oo. ooooo .ooo. .ooo.
oo.oo .ooo. oo.oo oo.oo ..ooo oo... .oo.. ...oo oo.oo oo.oo
oo.oo oooo. oo.oo ...oo ..ooo oo... oo... ...oo oo.oo oo.oo
oo.oo ..oo. ...oo ...oo .oooo oo... oo... ...oo oo.oo oo.oo
oo.oo ..oo. ...oo ...oo .o.oo oooo. oooo. ..oo. oo.oo oo.oo
oo.oo ..oo. ..oo. .ooo. oo.oo ...oo oo.oo ..oo. .ooo. oo.oo
oo.oo ..oo. ..oo. ...oo o..oo ...oo oo.oo ..oo. oo.oo .oooo
oo.oo ..oo. .oo.. ...oo o..oo ...oo oo.oo .oo.. oo.oo ...oo
oo.oo ..oo. .oo.. ...oo ooooo ...oo oo.oo .oo.. oo.oo ...oo
oo.oo ..oo. oo... ...oo ...oo ...oo oo.oo .oo.. oo.oo ...oo
oo.oo ..oo. oo... oo.oo ...oo oo.oo oo.oo .oo.. oo.oo ..oo.
.ooo. ..oo. ooooo .ooo. ...oo .ooo. .ooo. .oo.. .ooo. .oo..
"""
# For a long sum of hundreds: the digits, and then the signs.
_SLIM_SIGNS = "+-=…()×÷·:"
_SLIM = """
.oo. ..o. .oo. .oo. ..o. oooo .oo. oooo .oo. .oo. .... .... .... .... ..o. .o.. .... .... .... ....
o..o .oo. o..o o..o .oo. o... o... ...o o..o o..o .... .... .... .... .o.. ..o. .... .... .... ....
o..o o.o. ...o ...o .oo. o... o... ...o o..o o..o .... .... .... .... .o.. ..o. .... .o.. .... .o..
o..o ..o. ...o ...o o.o. ooo. ooo. ..o. o..o o..o .o.. .... oooo .... .o.. ..o. o.o. .... .oo. ....
o..o ..o. ..o. .oo. o.o. ...o o..o ..o. .oo. o..o ooo. ooo. .... .... .o.. ..o. .o.. ooo. .oo. ....
o..o ..o. .o.. ...o o.o. ...o o..o ..o. o..o .ooo .o.. .... oooo .... .o.. ..o. o.o. .... .... ....
o..o ..o. o... ...o oooo ...o o..o .o.. o..o ...o .... .... .... .... .o.. ..o. .... .o.. .... .o..
o..o ..o. o... o..o ..o. o..o o..o .o.. o..o ...o .... .... .... .... .o.. ..o. .... .... .... ....
.oo. ..o. oooo .oo. ..o. .oo. .oo. .o.. .oo. .oo. .... .... .... o.o. ..o. .o.. .... .... .... ....
"""
# The rows that a lower digit does without, first to last.
_SPARE_ROWS = (7, 3, 9)


def small_number(text: str, digit_width: int, height: int) -> Image.Image:
    if digit_width == 4:
        return slim_figure(text)
    rows = {8: _BROAD, 6: _NARROW, 5: _THIRD}[digit_width].strip().splitlines()
    kept = [row.split() for n, row in enumerate(rows) if n not in _SPARE_ROWS[: 12 - height]]
    return sketch(" ".join(".".join(row[int(digit)] for digit in text) for row in kept))


def slim_figure(sign: str) -> Image.Image:
    place = ("0123456789" + _SLIM_SIGNS).index(sign)
    return sketch(" ".join(row.split()[place] for row in _SLIM.strip().splitlines()))
