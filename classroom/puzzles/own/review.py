"""Which of a teacher's targets can be made, and in how many ways. Quick enough for every key."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from mathmaze_core.maze.own_set import MOST_GRIDS, MOST_TARGETS, own_limits, with_rim
from mathmaze_core.maze.path import DEMANDS

from ..notation import CARDS, PRINTED, written_sum
from ..solving import paths_by_total, shown, winning
from .packing import pack
from .problems import problem
from .reading import read

if TYPE_CHECKING:
    from mathmaze_core.maze.grid import Grid

    from ...files.errors import UserError

MOST_LETTERS = 20_000
EXAMPLE = "3 1 4\n1 5 9\n2 6 8\n= 6, 14, 4 -\n"


class Target(NamedTuple):
    line: int
    number: int
    card: str
    ways: int
    example: str


class Reviewed(NamedTuple):
    line: int
    rows: list[list[int]]
    targets: list[Target]
    possible: dict[str, dict[int, int]]  # by card: the ways to each target that could be asked


class Review(NamedTuple):
    grids: list[Reviewed]
    problems: list[UserError]
    packed: bytes  # nothing, unless all is well


def review(text: str) -> Review:
    if len(text) > MOST_LETTERS:
        return Review([], [problem("too_long")], b"")
    typed, problems = read(text)
    asked = [target for grid in typed for target in grid.targets]
    if len(typed) > MOST_GRIDS or len(asked) > MOST_TARGETS:
        return Review([], [problem("too_many")], b"")
    signs = 1 + max([1, *(DEMANDS[target.card][0] >> 2 for target in asked)])
    grids, puzzles = [], []
    for one in typed:
        grid, targets = with_rim(one.numbers()), []
        paths, possible = _explored(grid, signs)
        for line, number, card, words in one.targets:
            wins, example = winning(paths.get(number, ()), card), ""
            if wins:
                puzzles.append((grid, number, card, shown(wins, card)))
                example = written_sum(grid, shown(wins, card), PRINTED)
            else:
                problems.append(problem("unmade", line, words))
            targets.append(Target(line, number, CARDS[card], len(wins), example))
        grids.append(Reviewed(one.line, one.rows, targets, possible))
    if not (puzzles or problems):
        problems.append(problem("empty"))
    problems.sort(key=lambda error: int(error.details[0]) if error.details else 0)
    return Review(grids, problems, b"" if problems else pack(puzzles, signs))


def packed_set(text: str) -> bytes:
    found = review(text)
    if found.problems:
        raise found.problems[0]
    return found.packed


@lru_cache(2 * MOST_GRIDS)
def _explored(grid: Grid, signs: int) -> tuple[dict[int, list[bytes]], dict[str, dict[int, int]]]:
    paths = paths_by_total(grid, own_limits(grid, signs))
    possible = {
        name: {total: ways for total in paths if (ways := len(winning(paths[total], card)))}
        for card, name in enumerate(CARDS)
        if DEMANDS[card][0] >> 2 < signs
    }
    return paths, possible
