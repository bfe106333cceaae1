"""Lists every target card that may be dealt on a grid, each with its solution."""

import argparse
import json

from classroom.puzzles import grids
from classroom.puzzles.notation import CARDS, path_text, written_sum
from mathmaze_core.maze.levels import LEVELS, RED, cards_in_play
from mathmaze_core.maze.sets import members
from mathmaze_core.maze.solution import solution
from mathmaze_core.maze.solver import dealable

from .. import flags
from ..drawing import draw

EXAMPLE = 'mathmaze solve "3 1 4 1 5/2 2 5 3 4/1 4 5 3 2/5 3 1 2 4/4 2 3 5 1" --level 2'


def add_arguments(parser: argparse.ArgumentParser) -> None:
    grids.add_argument(parser)
    flags.add_level(parser)
    flags.add_version(parser)
    flags.add_json(parser)


def run(given: argparse.Namespace) -> int:
    grid, level = given.grid, LEVELS[given.level]
    cards = cards_in_play(given.level, given.version)
    sets = dealable(grid, level, cards)
    found = sorted(
        (target, card, solution(grid, level, target, card))
        for card in cards
        for target in members(sets[card == RED])
    )
    if given.json:
        rows = [{"target": t, "card": CARDS[c], "solution": path_text(p)} for t, c, p in found]
        print(json.dumps(rows))
        return 0
    for target, card, path in found:
        print(f"{CARDS[card]} {target}: {path_text(path)}   {written_sum(grid, path)}\n")
        print(*draw(grid, path), "", sep="\n")
    if not found:
        print(*draw(grid), "", sep="\n")
    print(f"{len(found)} target cards can be dealt on this grid at level {given.level}.")
    return 0
