"""The puzzles that the picture lessons solve, by the stage that they open."""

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


def lessons() -> dict[int, Draft]:
    made = {
        1: _lesson("352 412 145", "R+", ANY),
        11: _lesson("132 241 321", "R-", GREEN),
        15: _lesson("41523 25413 15321 34152 52434", "R+ R-", GREEN),
        24: _lesson("41723 25463 15821 34159 52634", "U+ R- R+", GREEN),
        31: _lesson("41523 27416 15621 34152 52834", "R- R-", RED),
        34: _lesson("41523 25213 15321 34152 52434", "U+ R- R+", GREEN),
        36: _lesson("41523 25413 15421 34232 52434", "D+ R- R+", GREEN),
        41: _lesson("41523 25212 15341 34152 52434", "U+ R- R+", GREEN),
    }
    made[24].rocks = [13]
    made[34].key = 8
    made[36].door = 19
    made[41].steps = 3
    return made
