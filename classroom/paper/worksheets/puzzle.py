"""One round as a child meets it: the grid, the target, squares to work in, and a line."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from mathmaze_core.maze.path import total_of

from ...puzzles.deals import Deal
from ...puzzles.notation import PRINTED, spaced_sum
from ..drawing.box import Box, Point
from ..drawing.faces import draw_target
from ..drawing.font import BOLD, REGULAR, width
from ..drawing.maze import draw_maze
from ..drawing.pen import MIDDLE, RIGHT, Pen
from ..drawing.squares import SQUARE, draw_squares

if TYPE_CHECKING:
    from mathmaze_core.maze.grid import Grid

_BESIDE, _MOST_BESIDE = 66, 110
_TARGET = 54
_WRITING = 32
_GRID = 10 * SQUARE


@dataclass(frozen=True)
class Puzzle:
    """Another kind of maze overrides the three methods. With no target, the total is asked for."""

    label: str
    grid: Grid
    target: int | None
    card: int | None
    solution: bytes
    signs: str = field(default=PRINTED, kw_only=True)  # as the language writes them

    @classmethod
    def of(cls, deal: Deal, label: str, signs: str) -> Puzzle:
        return cls(label, deal.grid, deal.target, deal.card, deal.solution or b"", signs=signs)

    def draw_maze(self, pen: Pen, at: Point, side: float, solved: bool) -> None:
        draw_maze(pen, at, side, self.grid, self.solution if solved else b"", self.signs)

    def sum(self) -> str:
        return spaced_sum(self.grid, self.solution, self.signs)

    def total(self) -> int:
        return total_of(self.grid, self.solution)


def draw_puzzle(pen: Pen, box: Box, puzzle: Puzzle, solved: bool = False) -> None:
    """A solved one is an example, and needs no squares."""
    side = min(box.height - _WRITING, box.width - _BESIDE) if solved else _GRID
    left, right = box.x + side + 6, min(box.right, box.x + side + _MOST_BESIDE)
    pen.paragraph(puzzle.label, Box(left, box.y, right - left, 16), (13, 8), BOLD, MIDDLE)
    puzzle.draw_maze(pen, (box.x, box.y), side, solved)
    if puzzle.card is not None:
        at = (left + right - _TARGET) / 2, box.y + 18
        draw_target(pen, at, _TARGET, puzzle.card, puzzle.target, signs=puzzle.signs)
    if not solved:
        taken = 2 if puzzle.card is None else 5
        room = Box(box.x + 2, box.y + 5, box.width - 2, box.height - _WRITING + 3)
        draw_squares(pen, room, (10, 10), taken)
    rule = box.y + side + _WRITING - 1 if solved else box.bottom
    _draw_line(pen, box.x + 2, right, rule, puzzle, solved)


def _draw_line(
    pen: Pen, left: float, right: float, rule: float, puzzle: Puzzle, solved: bool
) -> None:
    y = rule - 11
    if puzzle.target is None:
        total = Box(right - 42, rule - 24, 42, 28)
        pen.box(total, 4, line=1.2)
        ending, end = "=", total.x - 5
    else:
        ending, end = f"= {puzzle.target}", right
    equals = end - width(ending, BOLD, 21)
    pen.line([(left, rule), (equals - 5, rule)], 1)
    if solved:
        size = min(21, (equals - left - 8) / width(puzzle.sum(), REGULAR, 1))
        pen.text(puzzle.sum(), ((left + equals) / 2, y), size, align=MIDDLE)
    pen.text(ending, (end, y), 21, BOLD, RIGHT)
    if solved and puzzle.target is None:
        pen.text(str(puzzle.total()), (right - 21, y), 21, align=MIDDLE)
