"""The journey's stages as worksheets, a sheet a world."""

from dataclasses import dataclass
from functools import partial
from itertools import groupby

from mathmaze_core.journey import puzzle as journey
from mathmaze_core.journey.progress import world_of
from mathmaze_core.maze.grid import SIDE
from mathmaze_core.maze.levels import ANY

from ...puzzles.draft import TWISTS
from ...puzzles.notation import CARDS
from ...puzzles.shipped import lessons, puzzles
from ..drawing import ink
from ..drawing.box import Box, Point
from ..drawing.faces import draw_target
from ..drawing.maze import draw_maze
from ..drawing.pen import Pen, Picture
from ..drawing.twists import draw_steps, draw_twist
from ..words import Words
from .puzzle import Puzzle
from .rules import Rules
from .sheet import Sheet

_STEPS_ROW = 0.11  # of the maze's side


@dataclass(frozen=True)
class StagePuzzle(Puzzle):
    source: journey.Puzzle

    def draw_maze(self, pen: Pen, at: Point, side: float, solved: bool) -> None:
        source, (x, y) = self.source, at
        if source.steps:
            draw_steps(pen, (x + 2, y), side * _STEPS_ROW * 0.9, source.steps)
            y, side = y + side * _STEPS_ROW, side * (1 - _STEPS_ROW)
        card, path = side / SIDE, self.solution if solved else b""
        draw_maze(pen, (x, y), side, self.grid, path, covered=source.rocks)

        def corner(cell: int) -> Point:
            return x + cell % SIDE * card, y + cell // SIDE * card

        for rock in source.rocks:
            draw_twist(pen, corner(rock), card, "rocks")
        if source.door:
            draw_twist(pen, corner(source.door), card, "door")
        if source.key:
            left, top = corner(source.key)
            pen.box(Box(left, top, card, card).inset(card * 0.05), card * 0.1, line=card * 0.07)
            pen.disc((left + card * 0.13, top + card * 0.13), card * 0.25, ink.WHITE, line=0.8)
            draw_twist(pen, (left - card * 0.04, top - card * 0.04), card * 0.34, "key")


def sheets(stages: range, words: Words) -> list[Sheet]:
    return [_sheet(list(part), words) for _, part in groupby(stages, world_of)]


def _sheet(stages: list[int], words: Words) -> Sheet:
    printed = [
        _printed(words["stage"].format(stage=f"{stage}.{number}"), puzzle)
        for stage, number, puzzle in puzzles(range(stages[0], stages[-1] + 1))
    ]
    sources = [puzzle.source for puzzle in printed]
    signs: list[tuple[Picture, str]] = [
        (partial(draw_target, card=card, number=None), words[f"demand_{CARDS[card]}"])
        for card in sorted({source.card for source in sources} - {ANY})
    ]
    signs += [
        (partial(draw_twist, name=twist), words[f"twist_{twist}"])
        for twist in TWISTS
        if any(getattr(source, twist) for source in sources)
    ]
    world = world_of(stages[0])
    task = words["rule_add" if world == 1 else "rule_target"]
    rules = Rules(
        f"{words['rule_path']}\n{task}", signs, _printed(words["example"], _lesson(stages))
    )
    return Sheet(words["world"].format(world=world), words["journey"], rules, printed)


def _lesson(stages: list[int]) -> journey.Puzzle:
    """The example: the first lesson among these stages, or else the last one before them."""
    order = [*stages, *range(stages[0] - 1, 0, -1)]
    known = lessons()
    return next(known[stage] for stage in order if stage in known)


def _printed(label: str, source: journey.Puzzle) -> StagePuzzle:
    return StagePuzzle(label, source.grid, source.target, source.card, source.solution, source)
