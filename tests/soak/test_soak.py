import pytest

from .mash import mash


@pytest.mark.parametrize("seed", range(4))
def test_wild_hands_and_power_cuts_neither_crash_nor_wedge_the_game(seed):
    seen = mash(9000, seed)
    assert seen["cuts in a write"] > 0
    for phase in ("title", "search", "trace", "pause", "right", "wrong", "over"):
        assert seen["in " + phase] > 0, phase
