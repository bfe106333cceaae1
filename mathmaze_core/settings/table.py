"""The table of settings. docs/settings.md says what each one means."""

from __future__ import annotations

from ..maze.topics import SUMS, TOPICS
from ..play.modes import CLOCK, MODES, ROBOT_RIVAL, VERSIONS
from ..pupils.life import MOST_PUPILS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Final

    Values = Sequence[int] | Sequence[str]
    Row = tuple[str, Values, int | str | None, int, int, int]

PREFIX = "MATHMAZE_"
TOP_CODE = 99999

# The columns.
KEY: Final = 0
VALUES: Final = 1  # the drive says which languages there are, and the board how many players
DEFAULT: Final = 2
WHO: Final = 3  # may set it on the handheld
NEEDS: Final = 4  # a trait of the mode, without which it means nothing
TAG: Final = 5  # in the save, from 0 to 47; it never changes

ANYONE = 0
UNLESS_LOCKED = 1
NOBODY = 2
ALWAYS = 0
NOT_SAVED = -1

_GOALS = range(21)  # 0 is the same as everyone
_SWITCH = range(2)

# In the set-up's order. Scripts count its rows, so new ones go last.
TABLE: tuple[Row, ...] = (
    ("mode", MODES, "race", UNLESS_LOCKED, ALWAYS, 1),
    ("players", (), 2, ANYONE, ALWAYS, 6),
    ("robot", range(1, 4), 1, UNLESS_LOCKED, ROBOT_RIVAL, 9),
    ("level", range(1, 6), 2, UNLESS_LOCKED, ALWAYS, 2),
    ("version", VERSIONS, "full", UNLESS_LOCKED, ALWAYS, 3),
    ("win", range(1, 21), 5, UNLESS_LOCKED, ALWAYS, 4),
    ("win_1", _GOALS, 0, UNLESS_LOCKED, ALWAYS, 10),
    ("win_2", _GOALS, 0, UNLESS_LOCKED, ALWAYS, 11),
    ("win_3", _GOALS, 0, UNLESS_LOCKED, ALWAYS, 12),
    ("win_4", _GOALS, 0, UNLESS_LOCKED, ALWAYS, 13),
    ("reshuffle", range(21), 5, UNLESS_LOCKED, ALWAYS, 5),
    ("answer_seconds", range(121), 15, UNLESS_LOCKED, CLOCK, 7),
    ("code", range(TOP_CODE + 1), None, ANYONE, ALWAYS, NOT_SAVED),
    ("language", (), None, UNLESS_LOCKED, ALWAYS, 0),
    ("sound", _SWITCH, 1, ANYONE, ALWAYS, 8),
    ("aids", _SWITCH, 0, UNLESS_LOCKED, ALWAYS, 14),
    ("strict", _SWITCH, 0, UNLESS_LOCKED, CLOCK, 15),
    ("topic", TOPICS, SUMS, UNLESS_LOCKED, ALWAYS, 16),
    ("lock", _SWITCH, 0, NOBODY, ALWAYS, NOT_SAVED),
    ("class_size", range(MOST_PUPILS + 1), 0, NOBODY, ALWAYS, NOT_SAVED),
    ("passcode", ("0000", "9999"), None, NOBODY, ALWAYS, NOT_SAVED),
)
ROWS = {row[KEY]: row for row in TABLE}
