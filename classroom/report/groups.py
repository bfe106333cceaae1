"""The class in three groups, each with one level."""

from itertools import combinations
from statistics import median_low
from typing import NamedTuple

from mathmaze_core.maze.levels import LEVELS

from ..classes.school_class import SchoolClass
from .levels import next_levels


class Group(NamedTuple):
    level: int
    pupils: list[int]


def three_groups(klass: SchoolClass) -> list[Group]:
    return groups_of(next_levels(klass))


def groups_of(levels: dict[int, int]) -> list[Group]:
    """The easiest first. Nobody is put above their own level, and as few as can be below it."""
    middle = median_low(levels.values() or [2])

    def place(own: int, three: tuple[int, ...]) -> int:
        return max(level for level in three if level <= own)

    def cost(three: tuple[int, ...]) -> tuple[int, int]:
        held_back = sum((own - place(own, three)) ** 2 for own in levels.values())
        return held_back, sum(abs(level - middle) for level in three)

    lowest = min(levels.values(), default=1)
    three = min((one for one in combinations(LEVELS, 3) if one[0] <= lowest), key=cost)
    return [
        Group(level, [number for number, own in levels.items() if place(own, three) == level])
        for level in three
    ]
