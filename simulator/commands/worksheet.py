"""Makes puzzles on paper: the rounds that a game code gives, and then an answer key.

Ten rounds fill the two sides of one sheet, and four fit on one side.
"""

import argparse

from .. import flags
from ..deals import codes
from ..errors import UserError
from ..paper import booklet, output, title, words
from ..paper.lesson import Lesson

EXAMPLE = 'mathmaze worksheet --code 7 --games 30 --title "Class 2b" --out sheets.pdf'
_MOST_GAMES = 1000
_MOST_ROUNDS = 100
_MOST_IN_ALL = 20_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_code(parser)
    flags.add_level(parser)
    flags.add_version(parser)
    flags.add_reshuffle(parser)
    parser.add_argument(
        "--rounds",
        type=flags.whole_number(1, _MOST_ROUNDS),
        default=10,
        metavar="N",
        help=f"rounds a game, up to {_MOST_ROUNDS} (default 10)",
    )
    parser.add_argument(
        "--games",
        type=flags.whole_number(1, _MOST_GAMES),
        default=1,
        metavar="N",
        help=f"different sheets, with codes N, N+1, ...; up to {_MOST_GAMES}",
    )
    flags.add_language(parser)
    parser.add_argument(
        "--title", type=title.printable, default="", metavar="TEXT", help="heads every page"
    )
    output.add_arguments(parser, "pad each game to whole sheets, for printing on both sides")


def run(given: argparse.Namespace) -> int:
    if given.games * given.rounds > _MOST_IN_ALL:
        raise UserError(
            f"--games {given.games} with --rounds {given.rounds} makes more than "
            f"{_MOST_IN_ALL} rounds; lower one of them, or make several files"
        )
    said = words.load(given.language)
    lesson = Lesson(given.level, given.version, given.reshuffle, given.rounds, said)
    booklet.write(given, said, [lesson.sheet(code) for code in codes(given.code, given.games)])
    return 0
