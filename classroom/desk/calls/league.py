"""A league of two-button races."""

from ...classes import league
from ...classes.school_class import SchoolClass
from ...report.findings import Findings
from ...report.pairs import by_strength
from ..view import Json, changed, opened


def draw(file: bytes) -> Json:
    draw_round(klass := opened(file))
    return changed(klass)


def draw_round(klass: SchoolClass) -> None:
    found = Findings(klass)
    line = [pupil.number for pupil in by_strength(found.pupils, found.advice)]
    league.add_round(klass, league.draw(klass, line))


def set_winner(file: bytes, round: int, game: int, pupil: int) -> Json:
    klass = opened(file)
    if klass.league and round < len(klass.league.rounds):
        league.set_winner(klass, klass.league.rounds[round][game], pupil)
    return changed(klass)


def drop_round(file: bytes) -> Json:
    klass = opened(file)
    if klass.league:
        del klass.league.rounds[-1:], klass.league.drawn_at[-1:]
        klass.league = klass.league if klass.league.rounds else None
    return changed(klass)


def end(file: bytes) -> Json:
    klass = opened(file)
    klass.league = None
    return changed(klass)
