"""Plants faults in the core with mutmut, one at a time, and shows those that tests/core misses."""

import argparse
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from ..running import TOP

MUTMUT = "mutmut==3.10.0"
ROOMS = ("maze", "play", "saves", "settings")
# Leaving these out can only let more faults through.
SLOW = "TestRounds or nothing_but_the_core or test_pupils or as_often or unrelated_grids"
CONFIG = """
[tool.mutmut]
source_paths = ["mathmaze_core"]
only_mutate = {patterns}
pytest_add_cli_args_test_selection = ["tests/core", "-k", "not ({slow})"]
pytest_add_cli_args = ["--import-mode=importlib", "-p", "no:cacheprovider", "--tb=no"]
use_git_change_detection = false
"""
# In place of our own. A mutant's endless loop must not take much time, or all of the memory.
CONFTEST = """
import os, resource, signal
import mathmaze, pytest

resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("it does not end"))

@pytest.fixture(autouse=True)
def _soon():
    signal.setitimer(signal.ITIMER_VIRTUAL, 3 * ("mutmut" in os.getenv("MUTANT_UNDER_TEST", "")))
"""
SHOW = """
import sys
from mutmut.__main__ import cli
for name in sys.argv[1:]:
    cli(["show", name], standalone_mode=False)
"""


def main():
    parser = argparse.ArgumentParser(prog="tests/mutants/run", description=__doc__)
    parser.add_argument("parts", nargs="*", default=ROOMS, help="such as maze, or play/coach")
    parts = parser.parse_args().parts
    if not importlib.util.find_spec("mutmut"):
        subprocess.run([sys.executable, "-P", "-m", "pip", "install", "-q", MUTMUT], check=True)
    os.nice(10)
    # Away from our code.py, which would hide the standard library's.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        copy_to(folder, parts)
        python(folder, "-m", "mutmut", "run", "--max-children", "1")
        lines = python(folder, "-m", "mutmut", "results", "--all", "true").splitlines()
        results = dict(line.strip().split(": ") for line in lines if ": " in line)
        missed = [mutant for mutant, fate in results.items() if fate in ("survived", "no tests")]
        print(python(folder, "-c", SHOW, *missed))
    print(", ".join(f"{count} {fate}" for fate, count in Counter(results.values()).items()))


def copy_to(folder, parts):
    for part in ("mathmaze_core", "tests/core", "tests/fixtures"):
        shutil.copytree(TOP / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    for part in ("tests/__init__.py", "tests/tools.py"):
        shutil.copy(TOP / part, folder / part)
    (folder / "tests/conftest.py").write_text(CONFTEST)
    patterns = [f"mathmaze_core/{part.removesuffix('.py')}*" for part in parts]
    (folder / "pyproject.toml").write_text(CONFIG.format(patterns=patterns, slow=SLOW))


def python(folder, *arguments):
    result = subprocess.run(
        [sys.executable, *arguments], cwd=folder, capture_output=True, text=True
    )
    if result.returncode:
        sys.exit(result.stdout[-3000:] + result.stderr)
    return result.stdout


if __name__ == "__main__":
    main()
