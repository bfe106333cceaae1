"""Makes the card game, to print and cut out: a page of rules, and the cards of one level."""

import argparse

from classroom.files import files
from classroom.paper import output, words
from classroom.paper.deck import draw_deck
from classroom.paper.leaflet import draw_leaflet
from classroom.paper.pen import Pen

from .. import flags

EXAMPLE = "mathmaze cards --language bg --out cards.pdf"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_level(parser)
    flags.add_language(parser)
    output.add_arguments(parser, "give the cards backs, for printing on both sides")


def run(given: argparse.Namespace) -> int:
    said = words.load(given.language)
    pen = Pen(given.paper, said["game"], given.language)
    draw_leaflet(pen, given.level, said)
    if given.two_sided:
        pen.new_page()
    first = pen.pages + 1
    draw_deck(pen, given.level, said, backs=given.two_sided)
    files.save(given.out, pen.finish())
    print(f"Wrote {given.out}: rules on page 1, cards on {output.page_range(first, pen.pages)}.")
    if given.two_sided:
        print("Print on both sides, turning over the long edge.")
    else:
        print("For cards with backs, add --two-sided.")
    return 0
