"""The box at the top of a sheet: what to do, what the signs mean, and a worked example."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..drawing.box import Box
from ..drawing.pen import Pen, Picture
from .puzzle import Puzzle, draw_puzzle

_EXAMPLE = 230
_SIGN, _ALL_SIGNS = 40, 110


@dataclass(frozen=True)
class Rules:
    text: str
    signs: Sequence[tuple[Picture, str]]  # each with its meaning
    example: Puzzle


def draw_rules(pen: Pen, box: Box, rules: Rules) -> None:
    pen.box(box, 8, line=1.4)
    beside = Box(box.right - _EXAMPLE - 10, box.y + 10, _EXAMPLE, box.height - 20)
    room = box.inset(10)._replace(width=beside.x - box.x - 20)
    down = min(_SIGN, _ALL_SIGNS / max(1, len(rules.signs)))
    top = room.bottom - down * len(rules.signs)
    pen.paragraph(rules.text, room._replace(height=top - room.y), (14.5, 7.5))
    for row, (picture, meaning) in enumerate(rules.signs):
        y, side = top + 5 + down * row, down - 5
        picture(pen, (room.x, y), side)
        pen.paragraph(meaning, Box(room.x + side + 8, y, room.width - side - 8, side), (14, 8))
    draw_puzzle(pen, beside, rules.example, solved=True)
