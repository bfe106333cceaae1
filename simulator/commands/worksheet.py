"""Makes puzzles on paper: the rounds that a game code gives, and then an answer key.

Ten rounds fill the two sides of one sheet, and four fit on one side.
"""

import argparse

from .. import files, flags
from ..deals import codes
from ..errors import UserError
from ..paper import output, title, words
from ..paper.key import draw_key
from ..paper.lesson import Lesson
from ..paper.pen import Pen
from ..paper.sheet import draw_sheet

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
    parser.add_argument("--title", default="", metavar="TEXT", help="heads every page")
    output.add_arguments(parser)


def run(given: argparse.Namespace) -> int:
    if given.games * given.rounds > _MOST_IN_ALL:
        raise UserError(
            f"--games {given.games} with --rounds {given.rounds} makes more than "
            f"{_MOST_IN_ALL} rounds; lower one of them, or make several files"
        )
    said = words.load(given.language)
    heading = title.printable(given.title) or said["game"]
    lesson = Lesson(given.level, given.version, given.reshuffle, given.rounds, heading, said)
    pen = Pen(given.paper, heading, given.language)
    sheet_pages = _draw(pen, lesson, codes(given.code, given.games))
    files.save(given.out, pen.finish())
    sheets, key = output.page_range(1, sheet_pages), output.page_range(sheet_pages + 1, pen.pages)
    print(f"Wrote {given.out}: puzzles on {sheets}, answers on {key}.")
    return 0


def _draw(pen: Pen, lesson: Lesson, game_codes: list[int]) -> int:
    """Returns the number of pages before the key."""
    games = []
    for code in game_codes:
        games.append(lesson.game(code))
        draw_sheet(pen, lesson, games[-1])
        output.show_progress("Sheets", len(games), len(game_codes))
    sheet_pages = pen.pages
    finished = (deal for deal in draw_key(pen, lesson, games) if deal.round == lesson.rounds)
    for done, _ in enumerate(finished, 1):
        output.show_progress("Answers", done, len(games))
    return sheet_pages
