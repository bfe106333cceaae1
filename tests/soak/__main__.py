"""The long soak. `tests/soak/run` sets it up."""

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from ..micropython import launch
from ..running import ROUND_MODES, TOP, program
from .mash import mash
from .targets import TARGETS

_PARTS = 50
_NOISE_BYTES = 1000


def main():
    parser = argparse.ArgumentParser(prog="tests/soak/run", description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--jobs", type=int, help="how many processes (default: one a core)")
    parser.add_argument("--fuzz", choices=TARGETS, help="instead, fuzz this parser with atheris")
    parser.add_argument("--seconds", type=int, default=180, help="how long to fuzz")
    given = parser.parse_args()
    if given.fuzz:
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "atheris"], check=True)
        fuzz = [sys.executable, "-P", Path(__file__).with_name("fuzz.py")]
        return subprocess.call([*fuzz, given.fuzz, str(given.seconds)])
    seen = Counter()
    with ProcessPoolExecutor(given.jobs) as pool:
        seeds = range(given.seed, given.seed + _PARTS)
        for part in pool.map(mash, [given.events // _PARTS] * _PARTS, seeds):
            seen += part
            print(f"{seen['events']:,} keys and touches", flush=True)
    print("No crash, wedge or wrong record.")
    for what, count in sorted(seen.items()):
        print(f"{count:>11,} {what}")
    print("Never met:", ", ".join(_unmet(seen)) or "nothing")
    grown = []
    with tempfile.TemporaryDirectory() as folder:
        drive = launch.build(Path(folder))
        for mode in ROUND_MODES:
            settings = {"mode": mode, "language": "uk", "lock": 1}
            grown.append(
                launch.heap_growth(program("micropython"), drive, given.rounds, **settings)
            )
            print(f"MicroPython, {mode}: {given.rounds:,} rounds, heap {grown[-1]:+} bytes")
    return 0 if max(grown) < _NOISE_BYTES else "The heap grew."


def _unmet(seen):
    for file in sorted((TOP / "lib/mathmaze_ui").glob("*/*.py")):
        if "\nSCREEN = " in file.read_text(encoding="utf-8"):
            ways = [f"{kind} in {file.parent.name}.{file.stem}" for kind in ("keys", "touches")]
            yield from (way for way in ways if not seen[way])


if __name__ == "__main__":
    raise SystemExit(main())
