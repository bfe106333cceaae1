"""One round as a child meets it: the grid, the target, and a line for the sum."""

from mathmaze_core.maze.path import total_of

from ..deals import Deal
from ..notation import spaced_sum
from . import ink
from .faces import draw_target
from .font import BOLD, width
from .maze import draw_maze
from .pen import MIDDLE, RIGHT, Box, Pen

_BESIDE, _MOST_BESIDE = 66, 90
_TARGET = 58
_WRITING = 36


def draw_puzzle(pen: Pen, box: Box, deal: Deal, label: str, solved: bool = False) -> None:
    side = min(box.height - _WRITING, box.width - _BESIDE)
    path = deal.solution if solved and deal.solution else b""
    left, right = box.x + side + 6, min(box.right, box.x + side + _MOST_BESIDE)
    pen.paragraph(label, Box(left, box.y + 1, right - left, 16), (13, 10), BOLD, MIDDLE)
    draw_maze(pen, (box.x, box.y), side, deal.grid, path)
    if deal.card is not None:
        draw_target(
            pen, ((left + right - _TARGET) / 2, box.y + 22), _TARGET, deal.card, deal.target
        )

    rule = box.y + side + _WRITING - 3
    y = rule - 11
    if deal.target is None:
        total = Box(right - 42, rule - 28, 42, 34)
        pen.box(total, 4, line=1.2)
        ending, end = "=", total.x - 5
    else:
        ending, end = f"= {deal.target}", right
    equals = end - width(ending, BOLD, 21)
    pen.line([(box.x + 2, rule), (equals - 5, rule)], 0.8, ink.GREY)
    if path:
        worked = spaced_sum(deal.grid, path, "\N{MINUS SIGN}")
        pen.text(worked, ((box.x + equals) / 2, y), 21, align=MIDDLE)
    pen.text(ending, (end, y), 21, BOLD, RIGHT)
    if path and deal.target is None:
        pen.text(str(total_of(deal.grid, path)), (right - 21, y), 21, align=MIDDLE)
