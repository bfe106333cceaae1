"""Evenly matched pairs, and the cards that each child needs to win. Both follow the levels."""

from typing import NamedTuple

from .levels import Advice
from .pupils import Pupil

FULL_GOAL = 5
_CARDS_A_LEVEL = 2
# How much worse than a pair at one level it is to play alone, in a three, or a level apart.
_COST_OF_SIZE = {1: 10, 2: 0, 3: 3}
_COST_OF_A_LEVEL = 2
# A few answers say little, so everyone starts with this many ordinary ones.
_ASSUMED_ANSWERS, _ASSUMED_RIGHT = 10, 7


class Match(NamedTuple):
    level: int
    goals: list[tuple[Pupil, int]]


def by_strength(pupils: list[Pupil], advice: dict[int, Advice]) -> list[Pupil]:
    """The weakest first: by level, and then by the share of right answers there."""

    def strength(pupil: Pupil) -> tuple[int, float]:
        level = advice[pupil.number].level
        answers, right, _ = pupil.recent.at_level(level)
        return level, (right + _ASSUMED_RIGHT) / (answers + _ASSUMED_ANSWERS)

    return sorted(pupils, key=strength)


def matches(pupils: list[Pupil], advice: dict[int, Advice]) -> list[Match]:
    """In the register's order, which gives no ranking away. Nobody meets a child two levels off."""
    found = []
    for group in _groups(by_strength(pupils, advice), advice):
        levels = {pupil.number: advice[pupil.number].level for pupil in group}
        goals = [
            (pupil, FULL_GOAL - _CARDS_A_LEVEL * (max(levels.values()) - levels[pupil.number]))
            for pupil in sorted(group, key=lambda pupil: pupil.number)
        ]
        found += [Match(min(levels.values()), goals)] if group[1:] else []
    return sorted(found, key=lambda match: match.goals[0][0].number)


def _groups(line: list[Pupil], advice: dict[int, Advice]) -> list[list[Pupil]]:
    """The cheapest way to cut the line, found for each longer start of it in turn."""
    best: list[tuple[int, list[list[Pupil]]]] = [(0, [])]
    for end in range(1, len(line) + 1):
        ways = []
        for size in range(1, min(3, end) + 1):
            (cost, groups), group = best[end - size], line[end - size : end]
            apart = advice[group[-1].number].level - advice[group[0].number].level
            if apart <= 1:
                cost += _COST_OF_SIZE[size] + apart * _COST_OF_A_LEVEL
                ways.append((cost, [*groups, group]))
        best.append(min(ways, key=lambda way: way[0]))
    return best[-1][1]
