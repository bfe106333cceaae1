"""Ways to run the `mathmaze` command, and to find the programs that some tests need."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mathmaze_core.play.modes import MODES, mode_named

TOP = Path(__file__).resolve().parent.parent
COMMAND = [sys.executable, "-P", "-m", "mathmaze"]
ROUND_MODES = [mode for mode in MODES if mode_named(mode).scene == "round"]


def mathmaze(*arguments, script=None, env=None):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=script, capture_output=True, text=True, env=env)


def headless(script, *arguments):
    """The states that a script prints."""
    result = mathmaze("play", "--headless", "--script", "-", *arguments, script=script)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def program(name):
    """Its path. Without it a test is skipped, but in CI, where that would hide a hole."""
    own = TOP / ".venv-micropython" / "bin"
    found = shutil.which(name, path=f"{own}{os.pathsep}{os.environ['PATH']}")
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found
