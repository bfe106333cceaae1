"""How far practice has come."""

from __future__ import annotations

from ..maze.levels import LEVELS
from ..play.coach import Coach
from .reader import Reader


def pack_coach(coach: Coach) -> bytes:
    target, card = coach.missed or (0, 0)
    return bytes([coach.first_level, coach.level, coach.streak + 2, target, card])


def coach_from(data: bytes, level: int) -> Coach:
    """The saved coach if it grew from this level setting, or else a new one."""
    number = Reader(data).number
    try:
        coach = Coach(number(level, level))
        coach.level = number(1, len(LEVELS))
        coach.streak = number(1, 4) - 2
        missed = (number(0, 60), number(0, 2))
    except ValueError:
        return Coach(level)
    coach.missed = missed if missed[0] else None
    return coach
