"""The puzzles that the picture lessons solve, in the order of the lessons' numbers."""

from dataclasses import replace

from classroom.puzzles.draft import Draft
from classroom.puzzles.paths import parse_path
from mathmaze_core.maze.grid import CELLS
from mathmaze_core.maze.levels import ANY, GREEN, RED
from mathmaze_core.maze.path import total_of


def _lesson(rows: str, path: str, card: int) -> Draft:
    """A digit a card. A 3 x 3 grid gets its rim here."""
    if len(rows.split()) == 3:
        rows = " ".join(f"0{row}0" for row in ("000", *rows.split(), "000"))
    grid = bytes(int(digit) for digit in rows.replace(" ", ""))
    assert len(grid) == CELLS
    steps = parse_path(path)
    return Draft(bytearray(grid), total_of(grid, steps), card, steps)


def lessons() -> list[Draft]:
    return [
        _lesson("352 412 145", "R+", ANY),
        _lesson("132 241 321", "R-", GREEN),
        _lesson("41523 25413 15321 34152 52434", "R+ R-", GREEN),
        replace(_lesson("41723 25463 15821 34159 52634", "U+ R- R+", GREEN), rocks=[13]),
        _lesson("41523 27416 15621 34152 52834", "R- R-", RED),
        replace(_lesson("41523 25213 15321 34152 52434", "U+ R- R+", GREEN), key=8),
        replace(_lesson("41523 25413 15421 34232 52434", "D+ R- R+", GREEN), door=19),
        replace(_lesson("41523 25212 15341 34152 52434", "U+ R- R+", GREEN), steps=3),
    ]
