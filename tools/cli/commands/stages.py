"""Prints the journey's 180 puzzles in order, a line each."""

import argparse
import json

from classroom.puzzles.fields import twists_of
from classroom.puzzles.notation import CARDS, grid_rows, path_text, written_sum
from classroom.puzzles.shipped import puzzles
from mathmaze_core.journey.progress import world_of
from mathmaze_core.journey.puzzle import Puzzle

from ...assets.stages.measure import work_of
from .. import flags

EXAMPLE = "mathmaze stages --json"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_json(parser)


def run(given: argparse.Namespace) -> int:
    for stage, number, puzzle in puzzles():
        if given.json:
            print(json.dumps(_fields(stage, number, puzzle)))
        else:
            where = f"World {world_of(stage)}, stage {stage}, puzzle {number}"
            print(f"{where}: {_in_words(puzzle)}")
    return 0


def _fields(stage: int, number: int, puzzle: Puzzle) -> dict[str, object]:
    return {
        "world": world_of(stage),
        "stage": stage,
        "puzzle": number,
        "grid": grid_rows(puzzle.grid),
        "target": puzzle.target,
        "card": CARDS[puzzle.card],
        **twists_of(puzzle),
        "solution": path_text(puzzle.solution),
        "work": work_of(puzzle, puzzle.solution),
    }


def _in_words(puzzle: Puzzle) -> str:
    grid = "/".join(" ".join(map(str, row)) for row in grid_rows(puzzle.grid))
    twists = [f"{name} {value}" for name, value in twists_of(puzzle).items() if value]
    worked = [path_text(puzzle.solution), written_sum(puzzle.grid, puzzle.solution)]
    return "   ".join([f"{CARDS[puzzle.card]} {puzzle.target}", grid, *twists, *worked])
