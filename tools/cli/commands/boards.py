"""Lists the handhelds that the game runs on."""

import argparse
import json

from simulator.hosting import handhelds

from .. import flags

EXAMPLE = "mathmaze boards --json"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    flags.add_json(parser)


def run(given: argparse.Namespace) -> int:
    boards = handhelds.every()
    if given.json:
        fields = ("name", "width", "height", "players", "title", "ids")
        print(json.dumps([{field: getattr(board, field) for field in fields} for board in boards]))
        return 0
    for board in boards:
        size = f"{board.width}x{board.height}"
        print(f"{board.name:<12}{size:<9}{board.players} players  {board.title}")
    return 0
