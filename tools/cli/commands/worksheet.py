"""Makes puzzles on paper: a game code's rounds or the journey's stages, and then an answer key.

Ten rounds fill the two sides of one sheet, and four fit on one side.
"""

import argparse
import re
from pathlib import Path

from classroom.files.errors import UserError
from classroom.paper import booklet, named, output, stages, title, words
from classroom.paper.lesson import Lesson
from classroom.puzzles.deals import codes
from mathmaze_core.journey.progress import STAGES

from .. import flags

EXAMPLE = 'mathmaze worksheet --code 7 --games 30 --title "Class 2b" --out sheets.pdf'
_NOT_FOR_STAGES = ("code", "level", "version", "reshuffle", "rounds", "games", "class")
_MOST_GAMES = 1000
_MOST_ROUNDS = 100
_MOST_IN_ALL = 20_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_code(parser, required=False)
    parser.add_argument(
        "--stages", type=_stages, metavar="N-M", help="the journey's stages, in place of a code"
    )
    parser.add_argument(
        "--class", type=Path, metavar="FILE", help="a named sheet for each pupil, at their level"
    )
    flags.add_level(parser, None)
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


def _stages(text: str) -> range:
    found = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[-\u2013\u2014]\s*([0-9]{1,3})\s*)?", text)
    first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 1 <= first <= last <= STAGES:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a stage from 1 to {STAGES}, or a rising range of them such as 1-10"
        )
    return range(first, last + 1)


def _print_stages(given: argparse.Namespace) -> int:
    plain = argparse.ArgumentParser()
    add_arguments(plain)
    for name in _NOT_FOR_STAGES:
        if getattr(given, name) != plain.get_default(name):
            raise UserError(f"--{name} does not go with --stages, whose puzzles are fixed")
    said = words.load(given.language)
    said["key_note"] += " " + said["key_note_twists"]
    booklet.write(given, said, stages.sheets(given.stages, said))
    return 0


def run(given: argparse.Namespace) -> int:
    if given.stages:
        return _print_stages(given)
    if given.code is None:
        raise UserError("give a game code with --code, or the journey's stages with --stages")
    class_file = getattr(given, "class")
    if class_file and class_file.resolve() == given.out.resolve():
        raise UserError(f"--out {given.out} is the class file; choose another")
    pupils = named.levels(class_file, given.level) if class_file else []
    if given.games * given.rounds * (len(pupils) or 1) > _MOST_IN_ALL:
        raise UserError(
            f"--games {given.games} with --rounds {given.rounds} makes more than "
            f"{_MOST_IN_ALL} rounds; lower one of them, or make several files"
        )
    said, games = words.load(given.language), codes(given.code, given.games)
    lesson = Lesson(given.level or flags.LEVEL, given.version, given.reshuffle, given.rounds, said)
    if pupils:
        booklet.write(given, said, *named.sheets(pupils, lesson, games, given.language))
    else:
        booklet.write(given, said, [lesson.sheet(code) for code in games])
    return 0
