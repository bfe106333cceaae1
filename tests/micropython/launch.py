"""Runs a script on desktop MicroPython, over a built drive."""

import json
import os
import subprocess
from pathlib import Path

from simulator.desktop.playtest import settings_file
from simulator.hosting import handhelds
from tools.deploy.compiling.compiler import MICROPYTHON, compiled
from tools.deploy.compiling.program import program
from tools.deploy.drive.contents import files_for

from ..short_names import translated

HERE = Path(__file__).parent
# Words are twice as wide as on a device, and the stand-ins are larger than the real things.
HEAP_KB = 220


def build(folder, board="picosystem"):
    for name, data in compiled(files_for(handhelds.named(board)), MICROPYTHON).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for script in (
        *[HERE / name for name in ("deals.py", "load.py", "rounds.py", "bare_board.py")],
        HERE.parent / "soak" / "child.py",
    ):
        (folder / script.name).write_text(
            translated(program().relinked(script.read_text(), script.stem), board)
        )
    return folder


def run(micropython, drive, script, *arguments):
    """The lines of JSON that it printed."""
    path = os.pathsep.join(map(str, [drive, drive / "lib", HERE / "stand_ins"]))
    result = subprocess.run(
        [micropython, "-X", f"heapsize={HEAP_KB}k", drive / script, *map(str, arguments)],
        env={"MICROPYPATH": path},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout[-700:] + result.stderr
    return [json.loads(line) for line in result.stdout.splitlines() if line.startswith("[")]


def heap_growth(micropython, drive, rounds, **settings):
    """In bytes: the least heap in use over the last third of the rounds, less the middle third's.

    The least, because a round's own objects differ; the first third loads what there is to load.
    """
    lines = run(micropython, drive, "rounds.py", rounds, settings_file(**settings).decode())
    used = [line[2] for line in lines]
    assert len(used) == rounds
    return min(used[-rounds // 3 :]) - min(used[rounds // 3 : -rounds // 3])
