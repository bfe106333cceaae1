"""What is usual in one class. Medians, so that a few pupils with one need do not hide it."""

from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from ..records.counts import ALL_KINDS, Counts
from .chance import NAMED_SLIPS

ENOUGH_TRIES = 8
_ENOUGH_WRONG = 5
_ENOUGH_PUPILS = 6


class Split(NamedTuple):
    """A pupil's finished sums with one kind of step, and those without."""

    failures: int
    tries: int
    other_failures: int
    others: int

    @property
    def odds_ratio(self) -> float:
        # The halves keep a clean sheet from dividing by zero.
        with_kind = (self.failures + 0.5) / (self.tries - self.failures + 0.5)
        return with_kind * (self.others - self.other_failures + 0.5) / (self.other_failures + 0.5)


def split(counts: Counts, kind: str) -> Split | None:
    """None if either side is too small to compare."""
    failures, tries = counts.failures(kind), counts.tries(kind)
    others = counts.finished - tries
    if min(tries, others) < ENOUGH_TRIES:
        return None
    return Split(failures, tries, max(0, min(counts.miscounted - failures, others)), others)


class Usual:
    """Each figure is 0 where too few pupils give one."""

    def __init__(self, pupils: list[Counts]) -> None:
        erring = [one for one in pupils if one.wrong >= _ENOUGH_WRONG]
        self.wrong_rate = _typical(one.wrong / one.answers for one in pupils)
        self.slip_share = {
            slip: _typical(one.slips(slip) / one.wrong for one in erring) for slip in NAMED_SLIPS
        }
        self.failure_rate: dict[str, float] = {}
        self.odds_ratio: dict[str, float] = {}
        for kind in ALL_KINDS:
            tried = [one for one in pupils if one.tries(kind) >= ENOUGH_TRIES]
            splits = filter(None, (split(one, kind) for one in tried))
            self.failure_rate[kind] = _typical(
                one.failures(kind) / one.tries(kind) for one in tried
            )
            self.odds_ratio[kind] = _typical(sums.odds_ratio for sums in splits)


def _typical(figures: Iterable[float]) -> float:
    listed = list(figures)
    return median(listed) if len(listed) >= _ENOUGH_PUPILS else 0
