"""What each stage teaches. Released rows may not change, and a new stage is a row at the end."""

from collections.abc import Sequence
from typing import NamedTuple

from mathmaze_core.maze.levels import GREEN, RED

# The highest running total, by world. The last holds for any later one.
TOPS = (10, 10, 20, 20, 20, 100)


class Stage(NamedTuple):
    """A stage on the 5 x 5 grid. Its puzzles are harder than all before them in their world."""

    work: int  # the most that a puzzle may take
    length: int  # of the solution
    numbers: Sequence[int]
    card: int = GREEN
    twists: str = ""
    rocks: int = 0
    crossings: range = range(9)  # how many steps of the solution carry or borrow
    least: int = 1  # the lowest target


# On 3 x 3 a path meets the edge at once, so each sum is one fact, and they are chosen one by one.
FACTS = (
    "2+1 2+2 4+1", "1+3 3+2 5+1", "4+2 2+3 6+1", "1+4 5+2 3+3", "4+3 6+2 2+4",
    "5+3 7+2 3+4", "4+4 6+3 8+2", "5+4 7+3 3+5", "6+4 2+6 4+5", "5+5 3+6 3+7",
    "3-1 5-1 5-2", "5-3 7-2 6-3", "8-2 7-4 9-3", "9-5 8-6 9-6",
)  # fmt: skip

_TO_5, _TO_6, _TO_9 = range(1, 6), range(1, 7), range(1, 10)
_FIVES, _TEENS, _TO_25 = range(5, 26, 5), range(10, 20), range(6, 26)
_NEVER, _ONCE, _TWICE, _SOME = range(1), range(1, 2), range(2, 3), range(1, 9)

MAZES = (
    # World 2 goes on: the large grid, straight out and then round a corner.
    Stage(33, 2, _TO_5),
    Stage(36, 2, _TO_5),
    Stage(39, 2, _TO_6),
    Stage(45, 3, _TO_5),
    Stage(48, 3, _TO_5),
    Stage(51, 3, _TO_6),
    # World 3: every solution crosses ten, first upwards and then down again too.
    Stage(49, 2, _TO_9, crossings=_ONCE, least=11),
    Stage(52, 2, _TO_9, crossings=_ONCE, least=11),
    Stage(55, 2, _TO_9, crossings=_TWICE),
    Stage(59, 2, _TO_9, rocks=1, crossings=_ONCE, least=11),
    Stage(62, 2, _TO_9, rocks=2, crossings=_TWICE),
    Stage(65, 3, _TO_9, rocks=2, crossings=_ONCE, least=11),
    Stage(68, 3, _TO_9, rocks=3, crossings=_ONCE, least=11),
    Stage(73, 3, _TO_9, rocks=3, crossings=_TWICE),
    Stage(77, 3, _TO_9, rocks=4, crossings=_SOME, least=17),
    Stage(84, 4, _TO_9, rocks=5, crossings=_SOME, least=17),
    # World 4: the red card, the key and the door, each alone and then with the one before.
    Stage(44, 2, _TO_9, RED, least=2),
    Stage(50, 3, _TO_6, RED),
    Stage(53, 3, _TO_9, RED),
    Stage(55, 3, _TO_9, GREEN, "key"),
    Stage(59, 3, _TO_9, RED, "key"),
    Stage(63, 3, _TO_9, GREEN, "door"),
    Stage(67, 3, _TO_9, RED, "door"),
    Stage(72, 3, _TO_9, GREEN, "key door"),
    Stage(78, 4, _TO_9, RED, "key door"),
    Stage(86, 4, _TO_9, RED, "key door"),
    # World 5: steps alone, with each of the other twists, and then three twists at once.
    Stage(51, 3, _TO_5, GREEN, "steps"),
    Stage(58, 3, _TO_9, RED, "steps"),
    Stage(63, 4, _TO_6, GREEN, "steps"),
    Stage(67, 3, _TO_9, GREEN, "steps", rocks=3),
    Stage(72, 4, _TO_9, GREEN, "steps key"),
    Stage(77, 4, _TO_9, RED, "steps door"),
    Stage(82, 4, _TO_9, GREEN, "steps key", rocks=3),
    Stage(87, 4, _TO_9, RED, "key door", rocks=3),
    Stage(93, 5, _TO_9, GREEN, "steps door", rocks=4),
    Stage(101, 5, _TO_9, RED, "steps key door"),
    # World 6: fives, teens with nothing to carry, and then carrying. No key fits beside two digits.
    Stage(70, 2, _FIVES),
    Stage(80, 2, _TEENS, crossings=_NEVER),
    Stage(90, 2, _TO_25, crossings=_NEVER, least=21),
    Stage(98, 2, _TO_25, crossings=_ONCE, least=31),
    Stage(112, 3, _TO_25, rocks=2, crossings=_ONCE, least=41),
    Stage(120, 3, _TO_25, RED, crossings=_SOME, least=21),
    Stage(135, 3, _TO_25, GREEN, "door", crossings=_SOME, least=51),
    Stage(155, 4, _TO_25, GREEN, "steps", rocks=3, least=61),
    Stage(178, 4, range(10, 26), GREEN, "door", rocks=4, least=71),
    Stage(210, 5, range(10, 26), GREEN, "door", rocks=5, least=85),
)
