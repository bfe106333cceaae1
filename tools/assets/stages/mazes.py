"""Builds a 5 x 5 puzzle around a sum: lays the sum, sets the twists, and baits each of them."""

from collections.abc import Sequence
from itertools import accumulate, product
from typing import TypeVar

from classroom.puzzles.draft import Draft
from mathmaze_core.maze.dice import Dice
from mathmaze_core.maze.grid import CELLS, SIDE
from mathmaze_core.maze.levels import RED
from mathmaze_core.maze.path import MINUS, cells_of
from mathmaze_core.maze.solution import fair_routes

from .measure import paths_to, work_of
from .syllabus import Stage

ROUTES = list(fair_routes(6))
_CORNERS = (0, 4, 20, 24)
_MOST_WAYS = 2  # that are as short as the solution, so that guessing does not pay
_RED_CARD = "red card"
_T = TypeVar("_T")


def pick(dice: Dice, choices: Sequence[_T]) -> _T:
    return choices[dice.below(len(choices))]


def build(dice: Dice, stage: Stage, top: int, terms: list[int], route: bytes) -> Draft | None:
    """One try, which may come to nothing."""
    numbers = stage.numbers
    deck = bytearray(numbers) * -(-CELLS // len(numbers))
    dice.shuffle(deck)
    grid = deck[:CELLS]
    cells = cells_of(route)
    for cell, term in zip(cells, terms, strict=True):
        grid[cell] = abs(term)
    path = bytes(way | MINUS * (term < 0) for way, term in zip(route, terms[1:], strict=True))
    draft = Draft(grid, sum(terms), stage.card, path)
    # A rock in a corner would be in nobody's way.
    spare = bytearray(cell for cell in range(CELLS) if cell not in (*cells, *_CORNERS))
    dice.shuffle(spare)
    draft.rocks = sorted(spare[: stage.rocks])
    draft.key = pick(dice, cells[1:-1]) if "key" in stage.twists else 0
    draft.door = cells[-1] if "door" in stage.twists else 0
    draft.steps = len(path) if "steps" in stage.twists else 0
    settled = set(cells)
    # Where there is no twist, a red card's second minus is what bites.
    twists = draft.twists() or [_RED_CARD] * (stage.card == RED)
    baited = all(_bait(dice, draft, twist, settled, numbers, top) for twist in twists)
    return draft if baited and _is_mixed(grid) and _is_sound(draft) else None


def _bait(
    dice: Dice, draft: Draft, twist: str, settled: set[int], numbers: Sequence[int], top: int
) -> bool:
    """Changes cards until a path would win but for this twist. Its cards are then settled."""
    broken, minuses = ([], range(1, 2)) if twist == _RED_CARD else ([twist], range(draft.card, 4))
    routes = [cells for cells in map(cells_of, ROUTES) if draft.broken_by(cells) == broken]
    # A child is tempted by what is no longer than the solution, or else by the shortest.
    longest = max(len(draft.solution) + 1, min(map(len, routes), default=0))
    routes = [cells for cells in routes if len(cells) <= longest]
    for _ in range(40 if routes else 0):
        cells = pick(dice, routes)
        for cell in cells:
            if cell not in settled:
                draft.grid[cell] = pick(dice, numbers)
        for signs in product((1, -1), repeat=len(cells) - 1):
            terms = [sign * draft.grid[cell] for sign, cell in zip((1, *signs), cells, strict=True)]
            wins = sum(terms) == draft.target and signs.count(-1) in minuses
            if wins and all(0 <= total <= top for total in accumulate(terms)):
                settled.update(cells)
                return True
    return False


def _is_mixed(grid: bytearray) -> bool:
    """No number stands three times running, across or down."""
    lines = [grid[n * SIDE : n * SIDE + SIDE] for n in range(SIDE)]
    lines += [grid[n::SIDE] for n in range(SIDE)]
    return not any(bytes([number] * 3) in line for line in lines for number in line)


def _is_sound(draft: Draft) -> bool:
    """The solution is the shortest way by any reading of the rules, and the least work."""
    puzzle, length = draft.puzzle(), len(draft.solution)

    def ways(most: int, fair: bool) -> list[bytes]:
        paths = paths_to(puzzle.grid, puzzle.target, puzzle.card, most, fair)
        return [path for path in paths if not puzzle.fault(path)]

    if len(ways(length, fair=True)) > _MOST_WAYS or ways(length - 1, fair=False):
        return False
    least = min(work_of(puzzle, path) for path in ways(9, fair=True))
    return least == work_of(puzzle, draft.solution)
