"""Makes cards to print and cut out: the game of one level or topic, or a card for each pupil."""

import argparse
import re
from pathlib import Path

from classroom.classes import class_file
from classroom.files import files
from classroom.files.errors import UserError
from classroom.files.text import decode
from classroom.paper.cards.deck import card_game
from classroom.paper.named.homework import homework_slips
from classroom.paper.named.name_cards import name_cards
from mathmaze_core.maze.topics import SUMS

from .. import flags, outputs, printing, topic

EXAMPLE = "mathmaze cards --language bg --out cards.pdf"
_MOST_BYTES = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    topic.add_topic(parser)
    flags.add_level(parser, None)
    printing.add_flags(
        parser,
        two_sided="give the game's cards backs, for printing on both sides",
        of_class="each pupil's name and picture, in place of the game",
        heads="with --class: a line of text on each card",
    )
    parser.add_argument(
        "--links", type=Path, metavar="FILE", help="with --class: QR codes, from lines of `N LINK`"
    )


def run(given: argparse.Namespace) -> int:
    outputs.check("--out", given.out, outputs.is_printout, [given.class_file, given.links])
    if given.class_file:
        return _for_class(given)
    if given.links or given.title:
        raise UserError("--links and --title are for a class's cards; name it with --class")
    printed = card_game(given.level or flags.LEVEL, printing.setup_of(given), given.topic or SUMS)
    printing.save(given.out, printed)
    cards = printing.page_range(printed.front + 1, printed.pages)
    print(f"Wrote {given.out}: rules on page 1, cards on {cards}.")
    if given.two_sided:
        print("Print on both sides, turning over the long edge.")
    else:
        print("For cards with backs, add --two-sided.")
    return 0


def _for_class(given: argparse.Namespace) -> int:
    if given.level or given.topic or given.two_sided:
        raise UserError(
            "--level, --topic and --two-sided are for the game; leave out them or --class"
        )
    klass, setup = class_file.load(given.class_file), printing.setup_of(given)
    if given.links:
        printed = homework_slips(klass, _links(given.links), given.title, setup)
    else:
        printed = name_cards(klass, setup)
    printing.save(given.out, printed)
    print(f"Wrote {given.out}: {printing.page_range(1, printed.pages)}. Print on one side.")
    return 0


def _links(path: Path) -> dict[int, str]:
    data, links = files.read(path, "--links", _MOST_BYTES + 1), dict[int, str]()
    if len(data) > _MOST_BYTES:
        raise UserError(f"{path} is far longer than a class's links; check --links")
    for line, text in enumerate(decode(data).splitlines(), 1):
        if found := re.fullmatch(r"\s*([0-9]{1,2})[\s,;.]+(\w+:\S+)\s*", text):
            if links.setdefault(int(found[1]), found[2]) != found[2]:
                raise UserError(f"line {line} of {path} gives pupil {found[1]} a second link")
        elif text.strip():
            raise UserError(f"line {line} of {path} is not a pupil's number and a link")
    return links
