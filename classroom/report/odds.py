"""How often luck alone would give a count as high as the one that was seen."""

from collections.abc import Iterable
from functools import cache
from math import exp, lgamma, log


def of_share(count: int, among: int, share: float, ratio: float = 1) -> float:
    """The binomial test, where the odds are expected to be `ratio` times those of `share`."""
    share = max(0.01, min(share, 0.99))
    tilt = log(ratio * share / (1 - share))
    return _tail(count, ((n, _ways(among, n) + n * tilt) for n in range(among + 1)))


def of_split(count: int, among: int, other_count: int, others: int, ratio: float) -> float:
    """Fisher's exact test, where the first group's odds are expected to be `ratio` times higher."""
    both = count + other_count
    possible = range(max(0, both - others), min(among, both) + 1)
    weights = ((n, _ways(among, n) + _ways(others, both - n) + n * log(ratio)) for n in possible)
    return _tail(count, weights)


@cache
def _ways(among: int, chosen: int) -> float:
    return lgamma(among + 1) - lgamma(chosen + 1) - lgamma(among - chosen + 1)


def _tail(least: int, log_weights: Iterable[tuple[int, float]]) -> float:
    logs = dict(log_weights)
    top = max(logs.values())
    weights = {count: exp(weight - top) for count, weight in logs.items()}
    return sum(weights[count] for count in weights if count >= least) / sum(weights.values())
