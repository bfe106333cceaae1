"""Runs the report on many simulated classes, for the figures in docs/report.md.

With no flag it makes the first row, and with `--weeks 4` or `--size 5 --planted 1` the others. Each
is 200 classes, whose seeds were not among those used to choose the thresholds.

A class has a lesson a week on five shared handhelds, with 8 to 18 answers a pupil and one pupil in
ten absent. Children differ in level and care, guess up to a fifth of their answers, and all make
every slip now and then. A planted weakness is a slip in 20 to 35% of a child's attempts, or a
mistake in 40 to 60% of their steps across a ten (from level 3) or with a two-digit card (at level
5). No class plays another topic than `sums`.
"""

import argparse
from pathlib import Path

from classroom.classes import class_file
from classroom.report.sample.term import term

from .trial import FIRST_UNSEEN_SEED, trial


def main():
    parser = argparse.ArgumentParser(prog="tests/classroom/report/run", description=__doc__)
    parser.add_argument("--classes", type=int, default=200)
    parser.add_argument("--weeks", type=int, default=12)
    parser.add_argument("--size", type=int, default=30)
    parser.add_argument("--planted", type=int, default=6)
    parser.add_argument("--save", type=Path, metavar="FILE", help="instead, write one class's file")
    how = vars(parser.parse_args())
    seeds = range(FIRST_UNSEEN_SEED, FIRST_UNSEEN_SEED + how.pop("classes"))
    if path := how.pop("save"):
        class_file.save(path, term(seeds[0], **how)[1])
        return
    for what, count in sorted(trial(seeds, **how).items(), key=lambda row: (":" in row[0], row)):
        print(f"{count:>6}  {what}")


if __name__ == "__main__":
    main()
