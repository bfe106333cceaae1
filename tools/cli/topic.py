"""The flags that say what is dealt: a topic, or a teacher's own puzzles."""

import argparse
from pathlib import Path

from classroom.files.errors import UserError
from mathmaze_core.maze.topics import SUMS, TOPICS


def add_topic(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--topic",
        type=str.lower,
        choices=TOPICS,
        metavar="TOPIC",
        help=f"{', '.join(TOPICS)} (default {SUMS}, the only one with levels)",
    )


def add_puzzles(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--puzzles", type=Path, metavar="FILE", help="your own grids and targets, in plain text"
    )


def puzzles(given: argparse.Namespace) -> bytes:
    """As a device is handed them."""
    if not given.puzzles:
        return b""
    if getattr(given, "topic", None):
        raise UserError("--puzzles takes the place of a topic; leave out it or --topic")
    from classroom.puzzles.own.file import set_in

    return set_in(given.puzzles)
