"""A need that most of a class shares. Nobody stands out for it, so it is looked for apart."""

from statistics import mean

from ..records.counts import ALL_KINDS, Counts
from .chance import NAMED_SLIPS, by_chance
from .needs import TOO_HARD, Need, judged
from .pupils import Pupil
from .usual import Usual, split

_LEAST_SLIP_RATE = 0.15
_LEAST_SLIP_SHARE = 0.45
_LEAST_FAILURE_RATE = 0.45
_LEAST_ODDS_RATIO = 4


def shared_needs(pupils: list[Pupil]) -> list[Need]:
    pupils = judged(pupils)
    usual = Usual([pupil.recent for pupil in pupils])
    everyone = Counts.sum(pupil.recent for pupil in pupils)
    found = []
    for kind in ALL_KINDS:
        sums = split(everyone, kind)
        hard = usual.failure_rate[kind] >= _LEAST_FAILURE_RATE
        if sums and hard and usual.odds_ratio[kind] >= _LEAST_ODDS_RATIO:
            found.append(
                Need(kind, sums.failures, sums.tries, sums.other_failures / sums.others, 0)
            )
    for slip in NAMED_SLIPS:
        share = usual.slip_share[slip]
        if share >= _LEAST_SLIP_SHARE and share * usual.wrong_rate >= _LEAST_SLIP_RATE:
            chance = mean(by_chance(pupil, slip) for pupil in pupils)
            found.append(Need(slip, everyone.slips(slip), everyone.wrong, chance, 0))
    if not found and usual.wrong_rate > 0.5:
        found.append(Need(TOO_HARD, everyone.wrong, everyone.answers, 0.5, 0))
    return found
