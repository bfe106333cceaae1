"""A league of two-pupil races. It ranks the games won in it, and nothing else."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from ..files.errors import UserError
from ..records.visit import Race
from .school_class import Fixture, League, Member, SchoolClass

# A new opponent is worth going this far along the line for. Beyond, the match is not even.
_PLACES_A_MEETING = 4


class Standing(NamedTuple):
    member: Member
    played: int
    won: int
    place: int


def start(klass: SchoolClass) -> League:
    klass.league = League()
    return klass.league


def draw(klass: SchoolClass, line: list[int]) -> list[tuple[int, int]]:
    """Pairs of numbers for the next round. `line` has the pupils in order of strength."""
    fixtures, waiting = _fixtures(klass), [klass.member(number) for number in line]
    met = Counter(frozenset((one.one, one.other)) for one in fixtures)
    drawn = Counter(chain.from_iterable((one.one, one.other) for one in fixtures))
    if len(waiting) % 2:
        waiting.remove(max(waiting, key=lambda member: drawn[member.id]))
    # Pairing from each end in turn leaves no one child with whoever is left over.
    if klass.league and len(klass.league.rounds) % 2:
        waiting.reverse()
    pairs = []
    while waiting:
        one = waiting.pop(0)
        costs = [
            place + _PLACES_A_MEETING * met[frozenset((one.id, other.id))]
            for place, other in enumerate(waiting)
        ]
        numbers = one.number, waiting.pop(costs.index(min(costs))).number
        pairs.append((min(numbers), max(numbers)))
    # In the register's order, which gives no ranking away.
    return sorted(pairs)


def add_round(klass: SchoolClass, pairs: list[tuple[int, int]]) -> None:
    numbers = list(chain.from_iterable(pairs))
    if not pairs or len(set(numbers)) < len(numbers):
        raise UserError("a round needs two pupils, and has each of them once", "bad_round")
    fixtures = [Fixture(klass.member(one).id, klass.member(other).id) for one, other in pairs]
    league = klass.league or start(klass)
    league.rounds.append(fixtures)
    league.drawn_at.append(len(_races(klass)))


def set_winner(klass: SchoolClass, fixture: Fixture, number: int) -> None:
    """0 takes the result back."""
    ids = {klass.everyone[pupil].number: pupil for pupil in (fixture.one, fixture.other)}
    if number and number not in ids:
        raise UserError(f"pupil {number} does not play in that game", "no_such_pupil", (number,))
    fixture.winner = ids.get(number, 0)


def fill(klass: SchoolClass) -> int:
    """Gives each open fixture its pair's first race since the draw. Returns how many it decided."""
    league, races, decided = klass.league or League(), _races(klass), 0
    used = {fixture.race for fixture in _fixtures(klass)}
    for fixtures, first in zip(league.rounds, league.drawn_at, strict=True):
        for place, race in enumerate(races[first:], first):
            for fixture in fixtures:
                theirs = {race.winner, race.loser} == {fixture.one, fixture.other}
                if theirs and fixture.race is None and place not in used:
                    # One that she has entered by hand uses up its race too.
                    fixture.race = place
                    used.add(place)
                    decided += not fixture.winner
                    fixture.winner = fixture.winner or race.winner
    return decided


def table(klass: SchoolClass) -> list[Standing]:
    """Those who have won as many share a place, in the register's order."""
    fixtures = _fixtures(klass)
    won = Counter(one.winner for one in fixtures)
    played = Counter(pupil for one in fixtures if one.winner for pupil in (one.one, one.other))
    members = sorted(klass.present, key=lambda member: -won[member.id])
    wins = [won[member.id] for member in members]
    return [
        Standing(member, played[member.id], count, wins.index(count) + 1)
        for member, count in zip(members, wins, strict=True)
    ]


def _fixtures(klass: SchoolClass) -> list[Fixture]:
    return list(chain.from_iterable(klass.league.rounds if klass.league else ()))


def _races(klass: SchoolClass) -> list[Race]:
    return [race for visit in klass.visits for race in visit.races]
