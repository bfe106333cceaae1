"""One puzzle of the journey: a grid, a target card, and its twists.

A 3 x 3 grid is an ordinary one whose rim is all 0, so cells and paths mean the same on both.
"""

from __future__ import annotations

from ..maze.grid import CELLS, OFF_GRID
from ..maze.judge import fault
from ..maze.path import cells_of

# A record is the grid, with ROCK added to the cards that rocks cover; the target, card, key,
# door and steps; and the solution's length and steps.
RECORD = 36
ROCK = 128

NO_KEY = "no-key"
WRONG_DOOR = "wrong-door"
TOO_MANY_STEPS = "too-many-steps"
TOO_FEW_STEPS = "too-few-steps"


def puzzles_of(records: bytes) -> list[Puzzle]:
    return [Puzzle(records[at : at + RECORD]) for at in range(0, len(records), RECORD)]


class Puzzle:
    """A twist that is absent is 0. Cell 0 is a corner, where no key or door can lie."""

    level = None  # as a dealer, it has none

    def __init__(self, record: bytes) -> None:
        self.grid = bytes([number % ROCK for number in record[:CELLS]])
        self.rocks = [cell for cell in range(CELLS) if record[cell] >= ROCK]
        self.target, self.card, self.key, self.door, self.steps, length = record[CELLS : CELLS + 6]
        self.solution = record[CELLS + 6 : CELLS + 6 + length]

    def fault(self, path: bytes) -> str | None:
        """The first reason why the path is wrong, or None. The arithmetic comes first."""
        cells = cells_of(path)
        for cell in cells:
            if cell == OFF_GRID or not self.grid[cell] or cell in self.rocks:
                return "off-grid"
        reason = fault(self.grid, path, self.target, self.card)
        if reason:
            return reason
        if self.key and self.key not in cells:
            return NO_KEY
        if self.door and self.door != cells[-1]:
            return WRONG_DOOR
        if self.steps and self.steps != len(path):
            return TOO_MANY_STEPS if len(path) > self.steps else TOO_FEW_STEPS
        return None
