"""The least heap in which a visit ends, on the emulated Pico."""

import sys
from bisect import bisect_left

from ..emulator import visits
from ..emulator.install import firmwares
from ..emulator.pico import EmulatorError

_STEP_KB = 2


def _fits(visit, kb, uf2):
    try:
        fits = "Traceback" not in visit(kb * 1024, uf2)
    except EmulatorError as error:
        if "MemoryError" not in str(error):
            raise
        fits = False
    print(f"{visit.__name__} in {kb} KB on {uf2.name}: {fits}", file=sys.stderr)
    return fits


def _least_kb(visit, low_kb, high_kb):
    """Found by halving a range, which starts below the goal."""
    sizes = range(low_kb, high_kb + 1, _STEP_KB)

    def fits(kb):
        return all(_fits(visit, kb, uf2) for uf2 in firmwares())

    place = bisect_left(sizes, True, key=fits)
    if place in (0, len(sizes)):
        raise ValueError(f"{visit.__name__}'s least heap is not within {low_kb} to {high_kb} KB")
    return sizes[place]


def race_kb():
    return _least_kb(visits.a_race, 88, 116)


def everything_kb():
    return _least_kb(visits.everything, 108, 120)
