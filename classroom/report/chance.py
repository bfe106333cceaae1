"""How often a wrong path fits a slip although the child made no such mistake."""

from .pupils import RECENT_ANSWERS, Pupil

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
    sittings = pupil.latest(RECENT_ANSWERS)
    # The journey alone counts as level 1, since small cards fit more often.
    expected = sum(shares[max(0, one.level - 1)] * one.counts.wrong for one in sittings)
    return max(_LEAST_SHARE, expected / pupil.recent.wrong)
