"""Measures the game against its goals. README.md, beside this, gives each row's method."""

import argparse
import json
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor

from ..emulator.pico import unavailable
from ..simulator.browser import browser
from . import desk, desktop, emulated, heap, in_browser, paints, report


def _solver():
    levels = emulated.solver()
    print("ms by level (plain search, solver), bytes:", levels, file=sys.stderr)
    ratios = [plain / ours for plain, ours, _ in levels]
    allocated = [row[2] for row in levels]
    return ratios[3], statistics.geometric_mean(ratios), max(allocated[:4]), allocated[4]


AT_LEAST, AT_MOST, UNDER = "at least", "at most", "under"
# What it measures; whether it needs the emulator; and its rows, each with its goals and unit.
MEASURES = (
    (_solver, True, [
        ("all dealable targets against a plain search, level 4", AT_LEAST, 40, "x"),
        ("all dealable targets against a plain search, geometric mean", AT_LEAST, 20, "x"),
        ("heap allocated by that, levels 1-4", UNDER, 2048, "bytes"),
        ("heap allocated for a level 5 grid's targets", AT_MOST, 2048, "bytes"),
    ]),
    (emulated.new_grid_ms, True, [("a new grid ready, worst of 100", AT_MOST, 30, "ms")]),
    (emulated.new_topic_grid_ms, True, [("a new grid of any topic", AT_MOST, 30, "ms")]),
    (paints.in_games, True, [
        ("a press or step to its last pixel, 95th percentile, 240x240", AT_MOST, 30, "ms"),
        ("a press or step to its last pixel, 95th percentile, 320x240", AT_MOST, 30, "ms"),
        ("a change of screen within a game", AT_MOST, 60, "ms"),
        ("a whole new screen within a game", AT_MOST, 150, "ms"),
    ]),
    (paints.entering, True, [("entering any scene", AT_MOST, 400, "ms")]),
    (paints.table_ratio, True, [("the whole table, against displayio", AT_LEAST, 6, "x")]),
    (desktop.step_percent, False, [("pixels sent for one D-pad step", AT_MOST, 15, "%")]),
    (emulated.smallest_gap_ms, True, [("smallest gap always ordered rightly", AT_MOST, 2, "ms")]),
    (emulated.idle_bytes, True, [("heap allocated while players search", AT_MOST, 0, "bytes")]),
    (heap.race_kb, True, [("least heap for a race, with 40 pupils' records", AT_MOST, 90, "KB")]),
    (heap.everything_kb, True, [
        ("least heap for everything, with two classes", AT_MOST, 110, "KB"),
    ]),
    (emulated.start_seconds, True, [("start of code.py to the title screen", AT_MOST, 0.75, "s")]),
    (desktop.drive, False, [
        ("the drive less its save file, largest board", AT_MOST, 200, "KB"),
        ("the drive's files", AT_MOST, 40, "files"),
    ]),
    (desktop.window, False, [
        ("mathmaze to the first frame", AT_MOST, 1, "s"),
        ("processor use while idle", AT_MOST, 5, "%"),
    ]),
    (report.reading_seconds, True, [("reading 40 pupils from a handheld", AT_MOST, 2, "s")]),
    (report.desktop, False, [
        ("report for 40 pupils and 200 dates", AT_MOST, 1, "s"),
        ("report for ten times as many dates, against that", AT_MOST, 12, "x"),
    ]),
    (in_browser.page_figures, False, [
        ("browser: the page's size", UNDER, 1, "MB"),
        ("browser, slowed six times: load to title", AT_MOST, 1, "s"),
        ("browser, slowed six times: touch to picture, 95th percentile", AT_MOST, 30, "ms"),
    ]),
    (desk.figures, False, [
        ("desk: its size", AT_MOST, 15, "MB"),
        ("desk: her classes on screen", AT_MOST, 1, "s"),
        ("desk: Python ready, against a bare Pyodide", AT_MOST, 1.3, "x"),
        ("desk: a year's report for 40 pupils, against the command", AT_MOST, 3, "x"),
    ]),
)  # fmt: skip


def _rows(only):
    chosen = [each for each in MEASURES if any(only in what for what, *_ in each[2])]
    # The emulator's clock is the same under any load. The desktop's rows wait until it has ended.
    with ProcessPoolExecutor() as pool:
        emulated_rows = [measure for measure, needs_emulator, _ in chosen if needs_emulator]
        longest_first = sorted(emulated_rows, key=lambda measure: measure != heap.everything_kb)
        begun = {} if unavailable() else {each: pool.submit(each) for each in longest_first}
    for measure, needs_emulator, goals in chosen:
        skipped = unavailable() if needs_emulator else None
        if measure in (in_browser.page_figures, desk.figures):
            skipped = browser.unavailable()
        if skipped:
            figures = [None] * len(goals)
        else:
            figures = begun[measure].result() if needs_emulator else measure()
        figures = [figures] if isinstance(figures, int | float) else figures
        for (what, how, goal, unit), figure in zip(goals, figures, strict=True):
            row = {"what": what, "figure": f"skipped: {skipped}", "goal": f"{how} {goal} {unit}"}
            row["met"] = None
            if not skipped:
                met = {AT_LEAST: figure >= goal, AT_MOST: figure <= goal, UNDER: figure < goal}
                row |= {"figure": f"{figure:.3g} {unit}", "met": met[how]}
            yield row | {"where": "emulated Pico" if needs_emulator else "desktop"}


def main():
    parser = argparse.ArgumentParser(prog="tests/benchmarks/run", description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", default="", metavar="WORDS", help="just the rows that have these")
    given = parser.parse_args()
    if given.json:
        print(json.dumps(list(_rows(given.only)), indent=1))
        return
    print("Times on the emulated Pico are the emulator's clock, not a board's.\n")
    for row in _rows(given.only):
        met = {True: "met", False: "NOT MET", None: "-"}[row["met"]]
        print(
            f"{row['what']:<61}{row['where']:<15}{row['goal']:<18}{met:<9}{row['figure']}",
            flush=True,
        )


if __name__ == "__main__":
    main()
