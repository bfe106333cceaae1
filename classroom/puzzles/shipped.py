"""The file of puzzles that handhelds carry: how it is packed, and what it holds."""

from collections.abc import Iterator

from mathmaze_core.journey.lessons import FIRST_STAGES
from mathmaze_core.journey.progress import PUZZLES, STAGES
from mathmaze_core.journey.puzzle import LESSON, RECORD, STAGE_BYTES, Puzzle, puzzle_of

from ..files.places import DEVICE
from .draft import Draft

FILE = DEVICE / "lib" / "mathmaze_ui" / "journey" / "stages.bin"


def pack(drafts: list[Draft], lessons: dict[int, Draft]) -> bytes:
    records = []
    for stage in range(1, STAGES + 1):
        records.append(lessons[stage].record() if stage in lessons else bytes(RECORD))
        records += [draft.record() for draft in drafts[(stage - 1) * PUZZLES : stage * PUZZLES]]
    return b"".join(records)


def stage_bytes(stage: int) -> bytes:
    return FILE.read_bytes()[(stage - 1) * STAGE_BYTES : stage * STAGE_BYTES]


def lessons() -> dict[int, Puzzle]:
    """The puzzles that the lessons solve, by the first stage that needs each."""
    return {stage: puzzle_of(stage_bytes(stage), LESSON) for stage in FIRST_STAGES}


def puzzles(stages: range = range(1, STAGES + 1)) -> Iterator[tuple[int, int, Puzzle]]:
    """Each with its stage and its number in that."""
    for stage in stages:
        data = stage_bytes(stage)
        for number in range(1, PUZZLES + 1):
            yield stage, number, puzzle_of(data, number)
