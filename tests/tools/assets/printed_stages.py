"""What `mathmaze stages --json` prints."""

import contextlib
import io
import json

from tools.cli.main import main

with contextlib.redirect_stdout(io.StringIO()) as _output:
    main(["stages", "--json"])
PUZZLES = [json.loads(line) for line in _output.getvalue().splitlines()]


def of_world(world):
    return [puzzle for puzzle in PUZZLES if puzzle["world"] == world]


def of_stage(stage):
    return PUZZLES[3 * stage - 3 : 3 * stage]
