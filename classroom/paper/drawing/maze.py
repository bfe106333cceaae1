"""A grid, and a path drawn across it."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from mathmaze_core.maze.grid import CELLS, CENTRE, SIDE, on_edge, side_of
from mathmaze_core.maze.path import cells_of

from ...puzzles.notation import PRINTED
from . import ink
from .box import Box, Point
from .font import BOLD
from .pen import MIDDLE, Pen
from .signs import draw_sign

if TYPE_CHECKING:
    from mathmaze_core.maze.grid import Grid

# The stamps are drawn with cards of this size, and scaled.
_CARD = 36
# By the most digits on a card: the size of numbers and the scale of signs, which keep clear.
_SIZES = {1: (21, 1), 2: (18, 0.85), 3: (13.5, 0.68)}
_MOST_DOTS = 10
_SIGN_STAMPS = ("plus", "minus", "times", "divide")


def draw_maze(
    pen: Pen,
    at: Point,
    side: float,
    grid: Grid,
    path: bytes = b"",
    signs: str = PRINTED,
    covered: Collection[int] = (),
) -> None:
    """Cards that are `covered` have no number."""
    small, card = side_of(grid) == 3, side / side_of(grid)
    at, scale = (at[0] - card * small, at[1] - card * small), card / _CARD
    pen.stamp("cards_small" if small else "cards", partial(_cards, pen, small), at, scale)
    stops = [_middle(cell, card, at) for cell in cells_of(path)]
    if path:
        # The dark rim is what is left of the path after a copier.
        pen.line(stops, card * 0.72)
        pen.line(stops, card * 0.63, ink.PATH)
    shown = {
        cell: number
        for cell, number in enumerate(grid)
        if cell not in covered and not (small and on_edge(cell))
    }
    name = "grid" + "".join(f"{shown[cell]:x}-" if cell in shown else "-" for cell in range(CELLS))
    size, sign_scale = _SIZES[len(str(max(shown.values())))]
    pen.stamp(name, partial(_numbers, pen, shown, size, small), at, scale)
    sign_scale = scale * (min(sign_scale, 0.75) if small else sign_scale)
    for step, (x, y), (next_x, next_y) in zip(path, stops, stops[1:], strict=False):
        between = (x + next_x) / 2, (y + next_y) / 2
        pen.stamp(
            _SIGN_STAMPS[step >> 2], partial(_sign, pen, signs[step >> 2]), between, sign_scale
        )


def _middle(cell: int, card: float = _CARD, corner: Point = (0, 0)) -> Point:
    row, column = divmod(cell, SIDE)
    return corner[0] + (column + 0.5) * card, corner[1] + (row + 0.5) * card


def _cards(pen: Pen, small: bool) -> None:
    for cell in range(CELLS):
        if small and on_edge(cell):
            continue
        card = Box(*_middle(cell), 0, 0).inset(1.5 - _CARD / 2)
        pen.box(card, 4, line=0.8, ink=ink.GREY)


def _numbers(pen: Pen, shown: dict[int, int], size: float, small: bool) -> None:
    pen.disc(_middle(CENTRE), _CARD * 0.39, ink.PATH, line=2.4)
    for cell, number in shown.items():
        x, y = _middle(cell)
        if small and max(shown.values()) <= _MOST_DOTS:
            pen.text(str(number), (x, y - 3.5), 16, BOLD, MIDDLE)
            _dots(pen, x, y + 5.5, number)
        else:
            pen.text(str(number), (x, y), size, BOLD, MIDDLE)


def _dots(pen: Pen, x: float, y: float, number: int) -> None:
    """In rows of five, as on a ten-frame."""
    left = x - (min(number, 5) - 1) * 1.75
    for dot in range(number):
        pen.disc((left + dot % 5 * 3.5, y + dot // 5 * 3.5), 1.35, ink.BLACK)


def _sign(pen: Pen, sign: str) -> None:
    pen.disc((0, 0), 8.2, ink.WHITE)
    pen.disc((0, 0), 7, ink.BLACK)
    draw_sign(pen, (0, 0), 3.8, 2.1 if sign in "+−" else 1.6, sign, ink.WHITE)
