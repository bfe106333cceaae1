"""Makes puzzles on paper: a game code's rounds or the journey's stages, and then an answer key.

Ten rounds fill the two sides of one sheet, and four fit on one side.
"""

import argparse
import re
from collections.abc import Callable
from functools import partial

from tqdm import tqdm

from classroom.classes import class_file
from classroom.files.errors import UserError
from classroom.paper.printout import Printout, Setup
from classroom.paper.worksheets import booklets
from classroom.paper.worksheets.lesson import Lesson
from classroom.puzzles.deals import codes
from classroom.report.levels import next_levels
from mathmaze_core.journey.progress import STAGES
from mathmaze_core.maze.topics import SUMS

from .. import flags, outputs, printing, topic

EXAMPLE = 'mathmaze worksheet --code 7 --games 30 --title "Class 2b" --out sheets.pdf'
_FOR_CODES = ("code", "topic", "level", "version", "reshuffle", "rounds", "games")
_MOST_GAMES = 1000
_MOST_ROUNDS = 100
_MOST_IN_ALL = 20_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_code(parser, required=False)
    parser.add_argument(
        "--stages", type=_stages, metavar="N-M", help="the journey's stages, in place of a code"
    )
    topic.add_puzzles(parser)
    topic.add_topic(parser)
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
    printing.add_flags(
        parser,
        two_sided="pad each game to whole sheets, for printing on both sides",
        of_class="a named sheet for each pupil, at their level",
        heads="heads every page",
    )


def _stages(text: str) -> range:
    found = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[-\u2013\u2014]\s*([0-9]{1,3})\s*)?", text)
    first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 1 <= first <= last <= STAGES:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a stage from 1 to {STAGES}, or a rising range of them such as 1-10"
        )
    return range(first, last + 1)


def run(given: argparse.Namespace) -> int:
    outputs.check("--out", given.out, outputs.is_printout, [given.class_file, given.puzzles])
    booklet = _of_stages(given) if given.stages else _of_codes(given)
    shown = given.games > 1 or given.class_file
    with tqdm(desc="Sheets", total=1, bar_format="{l_bar}{bar}", disable=not shown) as bar:
        setup = printing.setup_of(given)
        printed = booklet(setup._replace(progress=lambda done, of: bar.update(done / of - bar.n)))
    printing.save(given.out, printed)
    puzzles = printing.page_range(1, printed.front)
    key = printing.page_range(printed.front + 1, printed.pages)
    print(f"Wrote {given.out}: puzzles on {puzzles}, answers on {key}.")
    if printed.odd:
        behind = "another child's puzzles or the answers" if shown else "the answers"
        print(f"To print on both sides, add --two-sided, or a back page will hold {behind}.")
    return 0


def _refuse(given: argparse.Namespace, names: tuple[str, ...], fixed: str) -> None:
    add_arguments(plain := argparse.ArgumentParser())
    for name in names:
        if getattr(given, name) != plain.get_default(name):
            flag = name.removesuffix("_file")
            raise UserError(f"--{flag} does not go with {fixed}, whose puzzles are fixed")


def _of_stages(given: argparse.Namespace) -> Callable[[Setup], Printout]:
    _refuse(given, (*_FOR_CODES, "class_file", "puzzles"), "--stages")
    return partial(booklets.for_stages, given.stages)


def _of_codes(given: argparse.Namespace) -> Callable[[Setup], Printout]:
    if given.puzzles:
        _refuse(given, _FOR_CODES[1:], "--puzzles")
    elif given.code is None:
        raise UserError("give a game code with --code, the journey's --stages, or your --puzzles")
    klass = class_file.load(given.class_file) if given.class_file else None
    if klass and not klass.present:
        raise UserError(f"{given.class_file} has no pupils; add them with `mathmaze class`")
    if given.games * given.rounds * (len(klass.present) if klass else 1) > _MOST_IN_ALL:
        raise UserError(
            f"--games {given.games} with --rounds {given.rounds} makes more than "
            f"{_MOST_IN_ALL} rounds; lower one of them, or make several files"
        )
    level, dealt = given.level or flags.LEVEL, (given.topic or SUMS, topic.puzzles(given))
    lesson = Lesson(level, given.version, given.reshuffle, given.rounds, *dealt)
    games = codes(given.code or 0, given.games)
    if not klass:
        return partial(booklets.for_codes, lesson, games)
    return partial(booklets.for_class, klass, lesson, games, levels=next_levels(klass, given.level))
