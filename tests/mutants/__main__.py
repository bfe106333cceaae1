"""Plants faults in the core and the class's rules, one at a time, and shows those that survive."""

import argparse
import importlib
import os
import random
from pathlib import Path

import pytest

from ..running import TOP
from .planting import functions_in
from .trying import Trial

PARTS = [
    "mathmaze_core",
    "lib/mathmaze_ui/records",
    "lib/mathmaze_ui/saving",
    *[f"classroom/classes/{name}.py" for name in ("matching", "enrolling", "numbering", "handing")],
    *[f"classroom/records/{name}.py" for name in ("taking", "news", "receipts")],
]
TESTS = [
    "tests/core",
    "tests/ui/test_store*.py",
    "tests/ui/test_record*.py",
    "tests/classroom/classes/test_*.py",
    "tests/classroom/records/test_[lnt]*.py",
    "tests/classroom/records/test_reply.py",
    "tests/classroom/test_own_puzzles.py",
]


def main():
    parser = argparse.ArgumentParser(prog="tests/mutants/run", description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, help="files or folders")
    parser.add_argument("--tests", nargs="+", default=TESTS)
    parser.add_argument("--share", type=float, default=1, help="plant a seeded share, such as 0.2")
    parser.add_argument("--seconds", type=float, default=2, help="of tests for one fault, at most")
    parser.add_argument("--again", type=Path, help="plant only those that this output lists")
    given = parser.parse_args()
    functions = list(functions_in(dict(_loaded(given.parts))))
    faults = [fault for function in functions for fault in function.faults()]
    faults = [fault for fault in faults if random.Random(str(fault)).random() < given.share]
    if given.again:
        listed = given.again.read_text(encoding="utf-8")
        faults = [fault for fault in faults if str(fault) in listed]
    tests = sorted({str(path) for pattern in given.tests for path in TOP.glob(pattern)})
    trial = Trial(functions, faults, given.seconds, os.dup(1))
    status = pytest.main(["-qq", "--tb=short", "-p", "no:cacheprovider", *tests], [trial])
    print(f"{len(faults):,} faults planted, and {trial.survived:,} survived")
    return status


def _loaded(parts):
    for part in parts:
        for file in sorted((TOP / part).rglob("*.py")) or [TOP / part]:
            name = file.relative_to(TOP).as_posix()
            module = name.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
            yield name, Path(importlib.import_module(module.replace("/", ".")).__file__)


if __name__ == "__main__":
    raise SystemExit(main())
