"""The file of puzzles that handhelds carry: how it is packed, and what it holds."""

from collections.abc import Iterator

from mathmaze_core.journey.lessons import LESSONS
from mathmaze_core.journey.progress import PUZZLES, STAGES
from mathmaze_core.journey.proven import FIRST_STAGES
from mathmaze_core.journey.puzzle import Puzzle, puzzles_of

from ..files.places import DEVICE
from .draft import Draft

FILE = DEVICE / "lib" / "mathmaze_ui" / "stage" / "stages.bin"


def pack(lessons: list[Draft], drafts: list[Draft]) -> bytes:
    return b"".join(draft.record() for draft in lessons + drafts)


def lessons() -> dict[int, Puzzle]:
    """The puzzles that the lessons solve, by the first stage that needs each."""
    return dict(zip(FIRST_STAGES, puzzles_of(FILE.read_bytes()), strict=False))


def puzzles(stages: range = range(1, STAGES + 1)) -> Iterator[tuple[int, int, Puzzle]]:
    """Each with its stage and its number in that."""
    every = puzzles_of(FILE.read_bytes())[LESSONS:]
    for stage in stages:
        for place in range(PUZZLES):
            yield stage, place + 1, every[(stage - 1) * PUZZLES + place]
