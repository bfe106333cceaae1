"""The file of puzzles, which stays on the drive."""

from __future__ import annotations

from mathmaze_core.journey.lessons import LESSONS, lessons_in
from mathmaze_core.journey.progress import PUZZLES
from mathmaze_core.journey.puzzle import RECORD, puzzles_of

from ..folder import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.journey.puzzle import Puzzle


def read_puzzles(first: int, count: int) -> list[Puzzle]:
    """The file has each lesson's puzzle, and then the stages'."""
    with open(FOLDER + "/stage/stages.bin", "rb") as file:
        file.seek(first * RECORD)
        return puzzles_of(file.read(count * RECORD))


def read_stage(number: int) -> tuple[list[Puzzle], int]:
    """Its puzzles, and the lessons that they need."""
    puzzles, lessons = read_puzzles(LESSONS + (number - 1) * PUZZLES, PUZZLES), 0
    for puzzle in puzzles:
        lessons |= lessons_in(puzzle)
    return puzzles, lessons
