"""The `mathmaze` command. Each subcommand is a module of `commands`, loaded when needed."""

import argparse
import importlib
import keyword
import sys
from typing import NoReturn

from classroom.files import streams
from classroom.files.errors import UserError

from . import installation

COMMANDS = {
    "play": "run the game in a window (the default)",
    "boards": "list the handhelds",
    "deal": "print the rounds that a game code gives",
    "solve": "list every dealable target card of a grid",
    "check": "judge a path",
    "stages": "print the puzzles of the journey",
    "build": "write what belongs on a handheld's drive",
    "deploy": "put the game on plugged-in handhelds",
    "class": "make or change a class: its title and its pupils",
    "report": "read the pupils' records, and say whom to help with what",
    "web": "write the game as one web page, for tablets and whiteboards",
    "desk": "write the teacher's desk: her whole year in one web page",
    "worksheet": "make puzzles on paper, with an answer key",
    "cards": "make the card game, to print and cut out",
    "gallery": "draw every screen",
    "animation": "record a short game as a GIF",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}; see `{self.prog} --help`")

    def print_help(self, file: object = None) -> None:
        print(self.format_help(), end="")
        streams.confirm()


def main(arguments: list[str] | None = None) -> int:
    with streams.guarded():
        try:
            status = _run(sys.argv[1:] if arguments is None else arguments)
            streams.confirm()
        except UserError as error:
            print("mathmaze:", " ".join(str(error).splitlines()), file=sys.stderr)
            return 2
        except KeyboardInterrupt:
            return 130
    return status


def _run(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"]):
        print(_overview())
        return 0
    if not arguments or arguments[0].startswith("-"):
        arguments = ["play", *arguments]
    name = arguments[0]
    if name not in COMMANDS:
        raise UserError(f"there is no command {name!r}; choose from {', '.join(COMMANDS)}")
    installation.check()
    module = f"{name}_" if keyword.iskeyword(name) else name
    command = importlib.import_module(f".commands.{module}", __package__)
    parser = _Parser(
        prog=f"mathmaze {name}",
        description=command.__doc__,
        epilog=f"example:\n  {command.EXAMPLE}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.add_arguments(parser)
    return int(command.run(parser.parse_args(arguments[1:])))


def _overview() -> str:
    rows = "\n".join(f"  {name:<11}{what}" for name, what in COMMANDS.items())
    return (
        f"usage: mathmaze [COMMAND] [FLAGS]\n\nMath Maze, an arithmetic race.\n\n{rows}\n\n"
        "Each command has its own --help.\n\nexample:\n  mathmaze --board pybadge --level 1"
    )
