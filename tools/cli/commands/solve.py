"""Lists every target card that may be dealt on a grid, each with its solution.

With no --topic or --level, a grid that is 3 x 3, or has a 0 or three digits, is taken for your own.
"""

import argparse
import json

from classroom.puzzles import grids
from classroom.puzzles.notation import CARDS, path_text, written_sum
from classroom.puzzles.solving import askable, dealable
from mathmaze_core.maze.grid import side_of
from mathmaze_core.maze.topics import SUMS

from .. import flags, topic
from ..drawing import draw

EXAMPLE = 'mathmaze solve "3 1 4 1 5/2 2 5 3 4/1 4 5 3 2/5 3 1 2 4/4 2 3 5 1" --level 2'
_TOP_CARD = 99


def add_arguments(parser: argparse.ArgumentParser) -> None:
    grids.add_argument(parser)
    topic.add_topic(parser)
    flags.add_level(parser, None)
    flags.add_version(parser)
    flags.add_json(parser)


def run(given: argparse.Namespace) -> int:
    grid, name, level = given.grid, given.topic or SUMS, given.level or flags.LEVEL
    cards = side_of(grid) == 5 and 1 <= min(grid) <= max(grid) <= _TOP_CARD
    if cards or given.topic or given.level:
        found = dealable(grid, name, level, given.version)
        where = f"at level {level}" if name == SUMS else f"in the topic {name}"
        ending = f"can be dealt on this grid {where}"
    else:
        found, ending = askable(grid, given.version), "can be asked on this grid with --puzzles"
    if given.json:
        rows = [{"target": t, "card": CARDS[c], "solution": path_text(p)} for t, c, p in found]
        print(json.dumps(rows))
        return 0
    for target, card, path in found:
        print(f"{CARDS[card]} {target}: {path_text(path)}   {written_sum(grid, path)}\n")
        print(*draw(grid, path), "", sep="\n")
    if not found:
        print(*draw(grid), "", sep="\n")
    print(f"{len(found)} target cards {ending}.")
    return 0
