"""How hard a puzzle is: the least work of its fair winning paths.

A path's work is 10 for each step; 5 for each subtraction, each step that carries or borrows, and
each kind of twist; its highest running total; and the largest card stepped on. So 2 + 1 takes 14.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from mathmaze_core.journey.puzzle import Puzzle
from mathmaze_core.maze.grid import CENTRE, neighbour, on_edge
from mathmaze_core.maze.path import MINUS, cells_of

_STEP = 10
_EXTRA = 5


def terms_of(grid: bytes, path: bytes) -> list[int]:
    """The sum as signed numbers: 5 + 3 - 1 is [5, 3, -1]."""
    signs = [1, *(-1 if step & MINUS else 1 for step in path)]
    return [sign * grid[cell] for sign, cell in zip(signs, cells_of(path), strict=True)]


def crossings(terms: Sequence[int]) -> int:
    """The steps that carry or borrow. Landing on a ten, or leaving one, is not crossing it."""
    return sum(
        total % 10 + term % 10 > 10 if term > 0 else 0 < total % 10 < -term % 10
        for total, term in zip(accumulate(terms), terms[1:], strict=False)
    )


def work(terms: Sequence[int], twists: int) -> int:
    extras = sum(term < 0 for term in terms) + crossings(terms) + twists
    size = max(accumulate(terms)) + max(map(abs, terms[1:]))
    return _STEP * (len(terms) - 1) + _EXTRA * extras + size


def work_of(puzzle: Puzzle, path: bytes) -> int:
    twists = sum(map(bool, (puzzle.rocks, puzzle.key, puzzle.door, puzzle.steps)))
    return work(terms_of(puzzle.grid, path), twists)


def paths_to(grid: bytes, target: int, card: int, most: int, fair: bool = True) -> Iterator[bytes]:
    """Every path of up to `most` steps that wins the card, whatever the twists.

    A fair one ends on its first edge card and never goes below zero.
    """

    def walk(path: bytes, cells: list[int], total: int, owed: int) -> Iterator[bytes]:
        at_edge = on_edge(cells[-1]) if grid[0] else bool(path)
        if at_edge and total == target and owed <= 0:
            yield path
        if len(path) == most or (at_edge and fair):
            return
        for direction in range(4):
            cell = neighbour(cells[-1], direction)
            if cell >= 0 and grid[cell] and cell not in cells:
                further = [*cells, cell]
                yield from walk(path + bytes([direction]), further, total + grid[cell], owed)
                if total >= grid[cell] or not fair:
                    step = bytes([direction | MINUS])
                    yield from walk(path + step, further, total - grid[cell], owed - 1)

    return walk(b"", [CENTRE], grid[CENTRE], card)
