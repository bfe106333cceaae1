"""The lessons that a child's stars show them to know, wherever the stars were won."""

from __future__ import annotations

from .lessons import LESSON_GRID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .progress import Progress

FIRST_STAGES = (1, 11, 15, 24, 31, 34, 36, 41)  # to need each lesson


def proven(progress: Progress) -> int:
    known, frontier = 0, progress.frontier()
    for lesson, stage in enumerate(FIRST_STAGES):
        if progress.solved(stage) or (lesson <= LESSON_GRID and frontier > stage):
            known |= 1 << lesson
    return known
