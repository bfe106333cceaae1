"""A puzzle as JSON gives it. This runs on the page's MicroPython too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mathmaze_core.maze.grid import SIDE

if TYPE_CHECKING:
    from mathmaze_core.journey.puzzle import Puzzle


def twists_of(puzzle: Puzzle) -> dict[str, object]:
    """Only the 5 x 5 grid has twists, so a cell's place needs no rim taken off."""
    return {
        "rocks": [_place(rock) for rock in puzzle.rocks],
        "key": _place(puzzle.key) if puzzle.key else None,
        "door": _place(puzzle.door) if puzzle.door else None,
        "steps": puzzle.steps or None,
    }


def _place(cell: int) -> list[int]:
    return list(divmod(cell, SIDE))
