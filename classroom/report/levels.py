"""The level at which each pupil should play next. An answer counts only at its own level."""

from statistics import median_low
from typing import NamedTuple

from mathmaze_core.maze.levels import LEVELS
from mathmaze_core.pupils.record import BY_LEVEL

from ..classes.school_class import SchoolClass
from ..records.counts import AtLevel, Counts
from .pupils import RECENT_ANSWERS, Pupil, Session, main_level, pupils_of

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
    why: str  # set, practice, up, stay, down, early, journey or new


def next_levels(klass: SchoolClass, newcomers: int | None = None) -> dict[int, int]:
    return {number: one.level for number, one in advice_for(pupils_of(klass), newcomers).items()}


def advice_for(pupils: list[Pupil], newcomers: int | None = None) -> dict[int, Advice]:
    """By number. Whoever has not played gets `newcomers`, or else the class's middle level."""
    known = {pupil.number: advice for pupil in pupils if (advice := _advice(pupil))}
    middle = median_low([advice.level for advice in known.values()] or [_FIRST_LEVEL])
    new = Advice(newcomers or middle, "new")
    return {pupil.number: known.get(pupil.number, new) for pupil in pupils}


def _advice(pupil: Pupil) -> Advice | None:
    if pupil.set_level:
        return Advice(pupil.set_level, "set")
    newest_first = [one for one in reversed(pupil.sessions) if any(one.counts[BY_LEVEL:])]
    practised = next((one for one in reversed(pupil.sessions) if one.practice_level), None)
    stale = newest_first and not (practised and practised.day >= newest_first[0].day)
    if stale and (advice := _by_results(newest_first)):
        return advice
    if practised:
        return Advice(practised.practice_level, "practice")
    # Release 2 noted only the level of the last answer.
    noted = next((one.last_level for one in reversed(pupil.sessions) if one.last_level), 0)
    if level := main_level(Counts.sum(one.counts for one in newest_first[:3])) or noted:
        return Advice(level, "early")
    if pupil.played:
        return Advice(_LEVEL_OF_WORLD[: max(pupil.worlds, default=1)][-1], "journey")
    return None


def _by_results(newest_first: list[Session]) -> Advice | None:
    """Going back in time, the first level to have enough answers decides."""
    lately, level = Counts.sum([]), 0
    for session in newest_first:
        if level and not session.counts.at_level(level).answers:
            break
        lately = Counts.sum([lately, session.counts])
        enough = [one for one in LEVELS if lately.at_level(one).answers >= _ENOUGH_ANSWERS]
        if enough and not level:
            level = session.last_level if session.last_level in enough else main_level(lately)
        if (
            lately.answers >= RECENT_ANSWERS
            or level
            and lately.at_level(level).answers >= _LOOKED_AT
        ):
            break
    return _step(level, lately.at_level(level)) if level else None


def _step(level: int, lately: AtLevel) -> Advice:
    unaided = lately.hints <= _MOST_HINTS_TO_RISE * lately.answers
    if lately.right >= _RIGHT_TO_RISE * lately.answers and unaided and level < len(LEVELS):
        return Advice(level + 1, "up")
    if lately.right < _RIGHT_TO_STAY * lately.answers and level > 1:
        return Advice(level - 1, "down")
    return Advice(level, "stay")
