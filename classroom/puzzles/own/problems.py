"""What can be wrong with a teacher's puzzles. The desk words each in her language, by its key."""

from mathmaze_core.maze.own_set import MOST_GRIDS, MOST_TARGETS

from ...files.errors import UserError

_WORDS = {
    "empty": "there are no puzzles; type a grid's rows, and then a line such as `= 6, 14`",
    "line": "line {} is neither a row nor targets: {!r}; start targets with =, and a note with #",
    "row": "line {} has {} numbers; a grid has 3 rows of 3, or 5 rows of 5",
    "rows": "the grid at line {} lacks a row; a grid has 3 rows of 3, or 5 rows of 5",
    "number": "line {} has {!r}, which is not a number from 0 to 999",
    "no_targets": "the grid at line {} has no targets; follow it with a line such as `= 6, 14`",
    "no_grid": "the targets in line {} have no grid above them",
    "rim": "every edge card of the grid at line {} is 0; type just the 3 x 3 inside them",
    "unmade": "line {}: the target {} cannot be made; `mathmaze solve` lists those that can",
    "too_many": f"a set holds at most {MOST_GRIDS} grids and {MOST_TARGETS} targets; split it",
    "too_long": "this is far too long for a set of puzzles",
}


def problem(name: str, *details: object) -> UserError:
    return UserError(_WORDS[name].format(*details), f"puzzles_{name}", details)
