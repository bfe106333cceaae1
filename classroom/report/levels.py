"""The level at which each pupil should play next."""

from itertools import takewhile
from statistics import median_low
from typing import NamedTuple

from mathmaze_core.journey.progress import world_of
from mathmaze_core.maze.levels import LEVELS

from ..classes.school_class import SchoolClass
from ..records.counts import Counts
from .pupils import Pupil, pupils_of

_LOOKED_AT = 40
_ENOUGH_ANSWERS = 15
_RIGHT_TO_RISE = 0.85
_MOST_HINTS_TO_RISE = 0.25
_RIGHT_TO_STAY = 0.5
# The level whose numbers are like those of worlds 1 to 6. It errs on the easy side.
_LEVEL_OF_WORLD = (1, 1, 2, 3, 3, 4)
_FIRST_LEVEL = 2


class Advice(NamedTuple):
    level: int
    why: str  # practice, up, stay, down, early, journey or new


def advice_for(pupils: list[Pupil], newcomers: int | None = None) -> dict[int, Advice]:
    """By number. Whoever has not played gets `newcomers`, or else the class's middle level."""
    known = {pupil.number: advice for pupil in pupils if (advice := _advice(pupil))}
    middle = median_low([advice.level for advice in known.values()] or [_FIRST_LEVEL])
    new = Advice(newcomers or middle, "new")
    return {pupil.number: known.get(pupil.number, new) for pupil in pupils}


def _advice(pupil: Pupil) -> Advice | None:
    newest_first = [sitting for sitting in pupil.sittings if sitting.level][::-1]
    practised = next((one for one in reversed(pupil.sittings) if one.practice_level), None)
    if newest_first and not (practised and practised.day >= newest_first[0].day):
        level = newest_first[0].level
        lately = Counts.sum([])
        for sitting in takewhile(lambda sitting: sitting.level == level, newest_first):
            lately = Counts.sum([lately, sitting.counts])
            if lately.answers >= _LOOKED_AT:
                break
        if lately.answers >= _ENOUGH_ANSWERS:
            return _by_results(level, lately)
        if not practised:
            return Advice(level, "early")
    if practised:
        return Advice(practised.practice_level, "practice")
    if pupil.sittings or pupil.stage_stars:
        world = world_of(max(pupil.stage_stars, default=1))
        return Advice(_LEVEL_OF_WORLD[:world][-1], "journey")
    return None


def _by_results(level: int, lately: Counts) -> Advice:
    unaided = lately.hints <= _MOST_HINTS_TO_RISE * lately.answers
    if lately.right >= _RIGHT_TO_RISE * lately.answers and unaided and level < len(LEVELS):
        return Advice(level + 1, "up")
    if lately.right < _RIGHT_TO_STAY * lately.answers and level > 1:
        return Advice(level - 1, "down")
    return Advice(level, "stay")


def next_levels(klass: SchoolClass) -> dict[int, int]:
    return {number: advice.level for number, advice in advice_for(pupils_of(klass)).items()}
