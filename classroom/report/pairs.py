"""Evenly matched pairs, and the cards that each child needs to win."""

from typing import NamedTuple

from ..records.counts import Counts
from .levels import Advice
from .pupils import Pupil

FULL_GOAL = 5
_LEAST_GOAL = 2
_LOOKED_AT = 60
# A level is worth as much as 40% more right answers, or two cards.
_LEVELS_A_SHARE = 2.5
_CARDS_A_LEVEL = 2
# A few answers say little, so everyone starts with this many ordinary ones.
_ASSUMED_ANSWERS, _ASSUMED_RIGHT = 10, 7


class Match(NamedTuple):
    level: int
    goals: list[tuple[Pupil, int]]


def matches(pupils: list[Pupil], advice: dict[int, Advice]) -> list[Match]:
    """In the register's order, which gives no ranking away. An odd class has one group of three."""
    strength = {pupil.number: _strength(pupil, advice[pupil.number]) for pupil in pupils}
    line = sorted(pupils, key=lambda pupil: (advice[pupil.number].level, strength[pupil.number]))
    found = []
    for group in _groups(line, strength):
        top = max(strength[pupil.number] for pupil in group)
        behind = {pupil.number: top - strength[pupil.number] for pupil in group}
        goals = [
            (pupil, max(_LEAST_GOAL, FULL_GOAL - round(_CARDS_A_LEVEL * behind[pupil.number])))
            for pupil in sorted(group, key=lambda pupil: pupil.number)
        ]
        found.append(Match(min(advice[pupil.number].level for pupil in group), goals))
    return sorted(found, key=lambda match: match.goals[0][0].number)


def _strength(pupil: Pupil, advice: Advice) -> float:
    lately = Counts.sum(sitting.counts for sitting in pupil.latest(_LOOKED_AT))
    share = (lately.right + _ASSUMED_RIGHT) / (lately.answers + _ASSUMED_ANSWERS)
    played_at = advice.level - (advice.why == "up") + (advice.why == "down")
    return played_at + _LEVELS_A_SHARE * share


def _groups(line: list[Pupil], strength: dict[int, float]) -> list[list[Pupil]]:
    """Neighbours in the line pair off, with the three placed where it keeps the gaps smallest."""

    def twos(part: list[Pupil]) -> list[list[Pupil]]:
        return [part[at : at + 2] for at in range(0, len(part) - 1, 2)]

    def gaps(groups: list[list[Pupil]]) -> float:
        return sum((strength[one[-1].number] - strength[one[0].number]) ** 2 for one in groups)

    if len(line) % 2 == 0 or len(line) == 1:
        return twos(line)
    places = range(0, len(line) - 2, 2)
    return min(
        ([*twos(line[:at]), line[at : at + 3], *twos(line[at + 3 :])] for at in places), key=gaps
    )
