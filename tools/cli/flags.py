"""Flags that several commands share."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path

from classroom.files import kinds, translations
from mathmaze_core.maze.levels import LEVELS
from mathmaze_core.play.modes import VERSIONS
from mathmaze_core.settings.table import DEFAULT, ROWS, TOP_CODE, VALUES

LEVEL = int(ROWS["level"][DEFAULT] or 0)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"\s*-?[0-9]{1,12}\s*", text) or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(
                f"{text!r} is not a whole number from {least} to {most}"
            )
        return int(text)

    return parse


def languages() -> list[str]:
    return translations.languages()


def add_code(parser: argparse.ArgumentParser, required: bool = True) -> None:
    parser.add_argument(
        "--code",
        type=whole_number(0, TOP_CODE),
        required=required,
        metavar="N",
        help=f"the game code, 0-{TOP_CODE}",
    )


def add_level(parser: argparse.ArgumentParser, default: int | None = LEVEL) -> None:
    parser.add_argument(
        "--level",
        type=whole_number(1, len(LEVELS)),
        default=default,
        metavar="N",
        help=f"how hard it is, 1-{len(LEVELS)} (default {LEVEL})",
    )


def add_version(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--version",
        type=str.lower,
        choices=VERSIONS,
        default=ROWS["version"][DEFAULT],
        help="which target cards (default %(default)s)",
    )


def add_reshuffle(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--reshuffle",
        type=whole_number(0, int(ROWS["reshuffle"][VALUES][-1])),
        default=ROWS["reshuffle"][DEFAULT],
        metavar="N",
        help="rounds on a grid; 0 is until its numbers run out (default %(default)s)",
    )


def add_language(parser: argparse.ArgumentParser, choices: list[str] | None = None) -> None:
    parser.add_argument(
        "--language",
        type=str.lower,
        choices=choices or languages(),
        default="en",
        help="default en",
    )


def add_class(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--class",
        dest="classes",
        type=Path,
        action="append",
        metavar="FILE",
        help="a class file, or two: the game gets its pupils' numbers, stars and levels, no names",
    )


def classes(given: argparse.Namespace) -> bytes:
    """What a device is handed of the classes that --class names."""
    if not given.classes:
        return b""
    from classroom.classes.handing import handouts_of

    return handouts_of(given.classes)


def add_out(parser: argparse.ArgumentParser, example: str) -> None:
    parser.add_argument(
        "--out",
        type=kinds.output(Path(example).suffix),
        required=True,
        metavar=example,
        help="the file to write",
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")
