"""Where a PDF goes, and word of how far it has got."""

import argparse
import sys

from tools.cli import flags

from .pen import PAPERS


def add_arguments(parser: argparse.ArgumentParser, two_sided: str) -> None:
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default a4")
    parser.add_argument("--two-sided", action="store_true", help=two_sided)
    flags.add_out(parser, "F.pdf")


def show_progress(what: str, done: int, games: int) -> None:
    """A terminal gets one line that counts up, and a log a line for every fifth of the work."""
    if games == 1:
        return
    line = f"{what}: {done} of {games}"
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" if done == games else "", file=sys.stderr, flush=True)
    elif done * 5 // games > (done - 1) * 5 // games:
        print(line, file=sys.stderr, flush=True)


def page_range(first: int, last: int) -> str:
    return f"page {first}" if first == last else f"pages {first}-{last}"
