"""A grid, and a path drawn across it. A 0 has no number, and a rim of them no cards."""

from functools import partial

from mathmaze_core.maze.grid import CELLS, CENTRE, SIDE, on_edge
from mathmaze_core.maze.path import MINUS, cells_of

from . import ink
from .box import Box, Point
from .font import BOLD
from .pen import MIDDLE, Pen

# The stamps are drawn with cards of this size, and scaled.
_CARD = 36


def draw_maze(pen: Pen, at: Point, side: float, grid: bytes, path: bytes = b"") -> None:
    card = side / SIDE
    scale = card / _CARD
    small = not grid[0]
    pen.stamp("cards_small" if small else "cards", partial(_cards, pen, small), at, scale)
    stops = [_middle(cell, card, at) for cell in cells_of(path)]
    if path:
        # The dark rim is what is left of the path after a copier.
        pen.line(stops, card * 0.72)
        pen.line(stops, card * 0.63, ink.PATH)
    pen.stamp(f"grid{grid.hex()}", partial(_numbers, pen, grid), at, scale)
    sign_scale = scale * (0.75 if small else 0.85 if _two_digits(grid) else 1)
    for step, (x, y), (next_x, next_y) in zip(path, stops, stops[1:], strict=False):
        minus = bool(step & MINUS)
        between = (x + next_x) / 2, (y + next_y) / 2
        pen.stamp("minus" if minus else "plus", partial(_sign, pen, minus), between, sign_scale)


def _middle(cell: int, card: float = _CARD, corner: Point = (0, 0)) -> Point:
    row, column = divmod(cell, SIDE)
    return corner[0] + (column + 0.5) * card, corner[1] + (row + 0.5) * card


def _two_digits(grid: bytes) -> bool:
    """If so, numbers and signs are drawn smaller, to keep clear of each other."""
    return max(grid) > 9


def _cards(pen: Pen, small: bool) -> None:
    for cell in range(CELLS):
        if small and on_edge(cell):
            continue
        card = Box(*_middle(cell), 0, 0).inset(1.5 - _CARD / 2)
        pen.box(card, 4, line=0.8, ink=ink.GREY)


def _numbers(pen: Pen, grid: bytes) -> None:
    pen.disc(_middle(CENTRE), _CARD * 0.39, ink.PATH, line=2.4)
    size = 18 if _two_digits(grid) else 21
    for cell, number in enumerate(grid):
        x, y = _middle(cell)
        if number and grid[0]:
            pen.text(str(number), (x, y), size, BOLD, MIDDLE)
        elif number:
            pen.text(str(number), (x, y - 3.5), 16, BOLD, MIDDLE)
            _dots(pen, x, y + 5.5, number)


def _dots(pen: Pen, x: float, y: float, number: int) -> None:
    """In rows of five, as on a ten-frame."""
    left = x - (min(number, 5) - 1) * 1.75
    for dot in range(number):
        pen.disc((left + dot % 5 * 3.5, y + dot // 5 * 3.5), 1.35, ink.BLACK)


def _sign(pen: Pen, minus: bool) -> None:
    pen.disc((0, 0), 8.2, ink.WHITE)
    pen.disc((0, 0), 7, ink.BLACK)
    pen.line([(-3.8, 0), (3.8, 0)], 2.1, ink.WHITE)
    if not minus:
        pen.line([(0, -3.8), (0, 3.8)], 2.1, ink.WHITE)
