"""Judges a path. The exit status is 0 if it is right and 1 if it is wrong."""

import argparse
import json

from classroom.files.errors import UserError
from classroom.puzzles import grids
from classroom.puzzles.notation import CARDS, TYPED, written_sum
from classroom.puzzles.paths import parse_path
from mathmaze_core.maze.dealers.choosing import dealer_for
from mathmaze_core.maze.judge import fault
from mathmaze_core.maze.path import cells_of, total_of
from mathmaze_core.pupils.answer import SLIPS, slip_of

from .. import flags, topic
from ..drawing import draw

EXAMPLE = (
    'mathmaze check "3 1 4 1 5/2 2 5 3 4/1 4 5 3 2/5 3 1 2 4/4 2 3 5 1" '
    '--target 6 --card green --path "R+ R-"'
)
_REASONS = {
    "off-grid": "the path steps off the grid",
    "card-reused": "the path uses a card twice",
    "not-on-edge": "the path does not end on an edge card",
    "not-whole": "a division does not come out whole",
    "wrong-total": "the path does not make {target}",
    "too-few-subtractions": "a {card} card needs more subtractions",
    "sign-missing": "a {card} card needs its sign in the path",
}
_SLIPS = {
    "sign": "turning one step's sign would make the target",
    "off-by-one": "it misses by one",
    "off-by-ten": "it misses by ten",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    grids.add_argument(parser)
    parser.add_argument("--target", type=flags.whole_number(-9999, 9999), required=True)
    parser.add_argument("--card", type=str.lower, choices=CARDS, required=True)
    parser.add_argument("--path", required=True, help='its steps, such as "U+ R+ D- R+"')
    topic.add_topic(parser)
    flags.add_json(parser)


def run(given: argparse.Namespace) -> int:
    grid, path = given.grid, parse_path(given.path)
    card = CARDS.index(given.card)
    signs = TYPED[: dealer_for(0, given.topic, 1, "full", 0).signs] if given.topic else TYPED
    if any(step >> 2 >= len(signs) for step in path):
        raise UserError(
            f"the topic {given.topic} has only {' '.join(signs)}; check --path or --topic"
        )
    reason = fault(grid, path, given.target, card)
    try:
        total = None if reason == "off-grid" else total_of(grid, path)
    except ArithmeticError:
        total = None
    slip = None
    # The controls can make none of the other faults, so they are no child's slip.
    if reason not in (None, "card-reused") and total is not None:
        numbers = [grid[cell] for cell in cells_of(path)]
        slip = SLIPS[slip_of(numbers, path, reason != "not-on-edge", given.target, card) - 1]
        slip = reason if reason == "sign-missing" else slip
    if given.json:
        print(json.dumps({"right": reason is None, "total": total, "reason": reason, "slip": slip}))
    else:
        print(*draw(grid, path), "", sep="\n")
        if total is not None:
            print(written_sum(grid, path))
        if reason is None:
            print("Right.")
        else:
            print(f"Wrong ({reason}): {_REASONS[reason].format(**vars(given))}.")
        if slip in _SLIPS:
            print(f"Perhaps a slip ({slip}): {_SLIPS[slip]}.")
    return 0 if reason is None else 1
