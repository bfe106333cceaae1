"""Judges a path. The exit status is 0 if it is right and 1 if it is wrong."""

import argparse
import json

from classroom.puzzles import grids
from classroom.puzzles.notation import CARDS, written_sum
from classroom.puzzles.paths import parse_path
from mathmaze_core.maze.judge import fault
from mathmaze_core.maze.path import total_of
from mathmaze_core.pupils.answer import SLIPS, slip_of, terms_of

from .. import flags
from ..drawing import draw

EXAMPLE = (
    'mathmaze check "3 1 4 1 5/2 2 5 3 4/1 4 5 3 2/5 3 1 2 4/4 2 3 5 1" '
    '--target 6 --card green --path "R+ R-"'
)
_REASONS = {
    "off-grid": "the path steps off the grid",
    "card-reused": "the path uses a card twice",
    "not-on-edge": "the path does not end on an edge card",
    "wrong-total": "the path does not make {target}",
    "too-few-subtractions": "a {card} card needs more subtractions",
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
    flags.add_json(parser)


def run(given: argparse.Namespace) -> int:
    grid, path = given.grid, parse_path(given.path)
    card = CARDS.index(given.card)
    reason = fault(grid, path, given.target, card)
    total = None if reason == "off-grid" else total_of(grid, path)
    slip = None
    # The controls can make neither of these two faults, so they are no child's slip.
    if reason not in (None, "off-grid", "card-reused"):
        slip = SLIPS[slip_of(terms_of(grid, path), reason != "not-on-edge", given.target, card) - 1]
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
