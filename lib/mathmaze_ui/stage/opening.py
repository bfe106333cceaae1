"""Reads a stage from the drive, and takes it up. This runs once, and then leaves the heap."""

from __future__ import annotations

from mathmaze_core.journey.lessons import LESSONS, lessons_in, proven
from mathmaze_core.journey.progress import PUZZLES, Progress, world_of
from mathmaze_core.journey.stage import Guide, Stage
from mathmaze_core.saves.sections import JOURNEY

from ..map.scenery import Scenery
from .puzzle_table import PuzzleTable
from .reading import read_puzzles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.journey.bookmark import Bookmark

    from ..round.table_scene import TableScene


def open_stage(scene: TableScene, bookmark: Bookmark) -> tuple[PuzzleTable, int, int]:
    """Returns its table, its lessons, and those of them that are new to the child."""
    number = scene.settings.number("standing")
    stage = Stage(number, read_puzzles(LESSONS + (number - 1) * PUZZLES, PUZZLES))
    scene.referee = Guide(stage, scene.props.luck, scene.props.board.ticks())
    scene.playing = True
    stage.take_up(bookmark.standing(number))
    progress, lessons = Progress(scene.own.get(JOURNEY)), 0
    for puzzle in stage.puzzles:
        lessons |= lessons_in(puzzle)
    new = 0 if progress.solved(number) else lessons & ~(bookmark.seen | proven(progress))
    scenery = Scenery(scene.canvas, world_of(number))
    pupil = scene.markbook.pupils[0] if scene.markbook else 0
    table = PuzzleTable(scene, stage, (scenery.page, scenery.paper, scenery.wall), pupil)
    return table, lessons, new
