"""Pages of equal slips, to cut apart."""

from collections.abc import Iterator

from ..drawing import ink
from ..drawing.box import Box
from ..drawing.pen import Pen

_COLUMNS = 2
_RIM = 12


def slips(pen: Pen, rows: int) -> Iterator[Box]:
    """The room on each next slip, for as long as they are asked for."""
    body = pen.body
    across, down = body.width / _COLUMNS, body.height / rows
    while True:
        pen.new_page()
        for place in range(rows * _COLUMNS):
            row, column = divmod(place, _COLUMNS)
            slip = Box(body.x + column * across, body.y + row * down, across, down)
            pen.box(slip, 0, line=0.4, ink=ink.GREY)
            yield slip.inset(_RIM)
