"""How often a wrong path fits a slip although the child made no such mistake."""

from .pupils import Pupil

NAMED_SLIPS = ("unfinished", "too-few-subtractions", "sign", "off-by-one", "off-by-ten")
# At levels 1 to 5: the share of guessed wrong paths that fit. A test works them out again.
FITS_A_GUESS = {
    "sign": (0.13, 0.15, 0.10, 0.07, 0.04),
    "off-by-one": (0.22, 0.16, 0.10, 0.05, 0.04),
}
# Every child makes every slip now and then.
_LEAST_SHARE = 0.06


def by_chance(pupil: Pupil, slip: str) -> float:
    """The share of this pupil's wrong answers, at the levels at which they were given."""
    shares = FITS_A_GUESS.get(slip)
    if not shares or not pupil.recent.wrong:
        return _LEAST_SHARE
    at_levels = map(pupil.recent.at_level, range(1, len(shares) + 1))
    wrong = [answers - right for answers, right, _ in at_levels]
    # An answer at no known level counts as one at level 1, since small cards fit more often.
    wrong[0] += max(0, pupil.recent.wrong - sum(wrong))
    expected = sum(share * count for share, count in zip(shares, wrong, strict=True))
    return max(_LEAST_SHARE, expected / pupil.recent.wrong)
