"""Finds who needs help with what. docs/report.md says how well that works.

A slip's share of the wrong answers is held against chance and the class's median, by a binomial
test. Sums with a kind of step are held against the pupil's other sums, by Fisher's test.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..records.counts import ALL_KINDS, Counts
from . import odds
from .chance import NAMED_SLIPS, by_chance
from .pupils import Pupil
from .usual import Usual, split

TOO_HARD = "too-hard"
TOPICS = (*ALL_KINDS, *NAMED_SLIPS, TOO_HARD)
ENOUGH_ANSWERS = 20

# A pattern must be unlikely by luck, and frequent enough to be worth a teacher's time.
_LUCK = 0.02
_LEAST_SLIPS = 5
_LEAST_SLIP_RATE = 0.08
_LEAST_FAILURE_RATE = 0.3
# Children differ, so their odds may be this many times the usual ones and mean nothing.
_LEEWAY = 1.5
_LEEWAY_IN_SKILL = 2
_SOME_LUCK = 0.1
# With too few classmates to say what is usual, presume this. Near misses are common in any child.
_PRESUMED_SHARE = dict.fromkeys(NAMED_SLIPS, 0.08) | {"sign": 0.15, "off-by-one": 0.22}
_PRESUMED_RATIO = 2
# A slip as plain as this need not wait for more answers.
_GLARING_SLIPS, _GLARING_LUCK = 8, 0.0001


class Need(NamedTuple):
    topic: str
    seen: int  # the answers that show it,
    among: int  # out of these
    usual: float  # the share to compare that with
    luck: float


def judged(pupils: list[Pupil]) -> list[Pupil]:
    return [pupil for pupil in pupils if pupil.recent.answers >= ENOUGH_ANSWERS]


def needs_of(pupils: list[Pupil]) -> dict[int, list[Need]]:
    """By number, for each pupil with enough to go on: at most one kind of step and one slip."""
    usual = Usual([pupil.recent for pupil in judged(pupils)])
    found = {}
    for pupil in pupils:
        slips = _clearest(_slips(pupil, usual))
        if pupil.recent.answers >= ENOUGH_ANSWERS:
            clearest = _clearest(_kinds(pupil.recent, usual)) + slips
            found[pupil.number] = clearest or _clearest(_too_hard(pupil.recent, usual))
        elif slips and slips[0].seen >= _GLARING_SLIPS and slips[0].luck < _GLARING_LUCK:
            found[pupil.number] = slips
    return found


def _clearest(needs: Iterator[Need]) -> list[Need]:
    return sorted((need for need in needs if need.luck < _LUCK), key=lambda need: need.luck)[:1]


def _slips(pupil: Pupil, usual: Usual) -> Iterator[Need]:
    mine = pupil.recent
    for slip in NAMED_SLIPS:
        count = mine.slips(slip)
        if count >= max(_LEAST_SLIPS, _LEAST_SLIP_RATE * mine.answers):
            share = max(by_chance(pupil, slip), usual.slip_share[slip] or _PRESUMED_SHARE[slip])
            luck = odds.of_share(count, mine.wrong, share, _LEEWAY)
            yield Need(slip, count, mine.wrong, share, luck)


def _kinds(mine: Counts, usual: Usual) -> Iterator[Need]:
    for kind in ALL_KINDS:
        sums = split(mine, kind)
        if not sums or sums.failures < _LEAST_FAILURE_RATE * sums.tries:
            continue
        # A sum with any given kind of step is longer than most, and so goes wrong more often.
        luck = odds.of_split(*sums, max(_LEEWAY, usual.odds_ratio[kind] or _PRESUMED_RATIO))
        # A kind that is in most sums leaves few to compare it with, so the class stands in.
        if usual.failure_rate[kind] and odds.of_split(*sums, 1) < _SOME_LUCK:
            rate = usual.failure_rate[kind]
            luck = min(luck, odds.of_share(sums.failures, sums.tries, rate, _LEEWAY_IN_SKILL))
        yield Need(kind, sums.failures, sums.tries, sums.other_failures / sums.others, luck)


def _too_hard(mine: Counts, usual: Usual) -> Iterator[Need]:
    share = max(0.5, usual.wrong_rate)
    yield Need(
        TOO_HARD, mine.wrong, mine.answers, share, odds.of_share(mine.wrong, mine.answers, share)
    )
