"""The six signs, in strokes that stay plain at any size."""

from .box import Point
from .pen import Pen

_BAR = ((-1, 0), (1, 0))
# In units of the sign's reach: its lines, and the heights and the radius of its dots.
_SHAPES: dict[str, tuple[tuple[tuple[Point, Point], ...], tuple[float, ...], float]] = {
    "+": ((_BAR, ((0, -1), (0, 1))), (), 0),
    "−": ((_BAR,), (), 0),
    "×": ((((-0.75, -0.75), (0.75, 0.75)), ((-0.75, 0.75), (0.75, -0.75))), (), 0),
    "÷": ((_BAR,), (-0.95, 0.95), 0.34),
    "·": ((), (0,), 0.55),
    ":": ((), (-0.7, 0.7), 0.42),
}


def draw_sign(pen: Pen, at: Point, reach: float, thick: float, sign: str, ink: int) -> None:
    lines, dots, radius = _SHAPES[sign]
    for line in lines:
        pen.line([(at[0] + x * reach, at[1] + y * reach) for x, y in line], thick, ink)
    for y in dots:
        pen.disc((at[0], at[1] + y * reach), radius * reach, ink)
