"""Prints the rounds that a game code gives."""

import argparse
import json

from classroom.files import streams
from classroom.puzzles.deals import Deal, codes, deals
from classroom.puzzles.notation import CARDS, grid_rows, path_text, written_sum
from mathmaze_core.maze.topics import SUMS

from .. import flags, topic
from ..drawing import draw

EXAMPLE = "mathmaze deal --code 7 --level 3 --rounds 10"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_code(parser)
    topic.add_topic(parser)
    flags.add_level(parser)
    flags.add_version(parser)
    flags.add_reshuffle(parser)
    count = flags.whole_number(1, 100_000)
    parser.add_argument("--rounds", type=count, default=10, metavar="N", help="default 10")
    parser.add_argument("--games", type=count, default=1, metavar="N", help="codes N, N+1, ...")
    flags.add_json(parser)


def run(given: argparse.Namespace) -> int:
    name = given.topic or SUMS
    what = f"level {given.level}" if name == SUMS else f"topic {name}"
    for code in codes(given.code, given.games):
        grid = None
        for deal in deals(code, given.level, given.version, given.reshuffle, given.rounds, name):
            if streams.unheard():
                return 0
            if given.json:
                print(json.dumps(_fields(deal, name)))
                continue
            if deal.grid != grid:
                grid = deal.grid
                print(f"\nGame code {code}, {what}\n", *draw(grid), "", sep="\n")
            print(f"Round {deal.round}: {_in_words(deal)}")
    return 0


def _fields(deal: Deal, name: str) -> dict[str, object]:
    return {
        "code": deal.code,
        "round": deal.round,
        "grid": grid_rows(deal.grid),
        "target": deal.target,
        "card": None if deal.card is None else CARDS[deal.card],
        "solution": None if deal.solution is None else path_text(deal.solution),
        "topic": name,
    }


def _in_words(deal: Deal) -> str:
    if deal.card is None or deal.solution is None:
        return "any way out"
    worked = written_sum(deal.grid, deal.solution)
    return f"{CARDS[deal.card]} {deal.target}   {path_text(deal.solution)}   {worked}"
