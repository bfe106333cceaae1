"""What a child must have been shown before a stage. A set of lessons is bits."""

from __future__ import annotations

from ..maze.levels import ANY, GREEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .puzzle import Puzzle

# Saves hold these numbers.
LESSON_ADD = 0
LESSON_GREEN = 1
LESSON_GRID = 2
LESSON_ROCKS = 3
LESSON_RED = 4
LESSON_KEY = 5
LESSON_DOOR = 6
LESSON_STEPS = 7
LESSONS = 8

# A twist's lesson is on the large grid with a green card, so it can teach those in passing.
_ORDER = (3, 4, 5, 6, 7, 2, 1, 0)


def lessons_in(puzzle: Puzzle) -> int:
    card = (
        LESSON_ADD if puzzle.card == ANY else LESSON_GREEN if puzzle.card == GREEN else LESSON_RED
    )
    return (
        1 << card
        | bool(puzzle.grid[0]) << LESSON_GRID
        | bool(puzzle.rocks) << LESSON_ROCKS
        | bool(puzzle.key) << LESSON_KEY
        | bool(puzzle.door) << LESSON_DOOR
        | bool(puzzle.steps) << LESSON_STEPS
    )


def next_lesson(wanted: int) -> int:
    return [lesson for lesson in _ORDER if wanted >> lesson & 1][0]  # noqa: RUF015 (it is smaller)
