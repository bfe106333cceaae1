"""Works out every dealable target of a grid in one go.

A set of totals is an int in which bit n stands for the total n, so one shift adds or subtracts
a card for all of them at once. Three sets are carried: the totals reached with `none`, `one`
and `more` subtractions. Up to level 4 a set fits a small int, so it is never allocated.

A fair route steps from the centre onto the ring of eight cards around it, follows the ring one
way, and leaves it for the edge. So there are just eight walks to make.
"""

from __future__ import annotations

from .grid import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .levels import Level

# For each first step, the ring's next four cells one way round and the other.
_WALKS = (
    (7, ((8, 13, 18, 17), (6, 11, 16, 17))),
    (13, ((18, 17, 16, 11), (8, 7, 6, 11))),
    (17, ((16, 11, 6, 7), (18, 13, 8, 7))),
    (11, ((6, 7, 8, 13), (16, 17, 18, 13))),
)
# The edge cells beside each cell of the ring.
_EXITS = {
    6: (1, 5),
    7: (2,),
    8: (3, 9),
    11: (10,),
    13: (14,),
    16: (15, 21),
    17: (22,),
    18: (19, 23),
}


def dealable(grid: bytes, level: Level) -> tuple[int, int, int]:
    """The sets of targets that may be dealt on a plain, a green and a red card."""
    # This is the one hot loop: it keeps to locals, and masks before every left shift.
    totals = level.totals
    fewest = level.fewest_steps
    turns = level.most_steps - 2
    exits = _EXITS
    start = 1 << grid[CENTRE] if grid[CENTRE] <= level.top_total else 0
    all_none = all_one = all_more = short_one = short_more = 0
    for first, ways in _WALKS:
        number = grid[first]
        first_none = (start & totals >> number) << number
        first_one = start >> number
        number = grid[exits[first][0]]
        room = totals >> number
        all_none |= (first_none & room) << number
        if fewest > 2:
            short_one |= (first_one & room) << number | first_none >> number
            short_more |= first_one >> number
        else:
            all_one |= (first_one & room) << number | first_none >> number
            all_more |= first_one >> number
        for way in ways:
            none = first_none
            one = first_one
            more = turn = 0
            while turn < turns:
                cell = way[turn]
                turn += 1
                number = grid[cell]
                room = totals >> number
                more = (more & room) << number | (more | one) >> number
                one = (one & room) << number | none >> number
                none = (none & room) << number
                for edge in exits[cell]:
                    number = grid[edge]
                    room = totals >> number
                    all_none |= (none & room) << number
                    if turn + 2 < fewest:
                        short_one |= (one & room) << number | none >> number
                        short_more |= (more & room) << number | (more | one) >> number
                    else:
                        all_one |= (one & room) << number | none >> number
                        all_more |= (more & room) << number | (more | one) >> number
    targets = level.targets
    return (
        (all_none | all_one | all_more | short_one | short_more) & targets,
        all_one & (targets ^ (targets & (short_one | short_more))),
        all_more & (targets ^ (targets & short_more)),
    )


def members(numbers: int) -> list[int]:
    """The numbers in a set, smallest first."""
    found = []
    base = 0
    while numbers:
        # Taking 15 bits at a time spares level 5 a big int for every number.
        part = numbers & 0x7FFF
        number = base
        while part:
            if part & 1:
                found.append(number)
            part >>= 1
            number += 1
        numbers >>= 15
        base += 15
    return found
