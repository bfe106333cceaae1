"""The least heap in which a visit ends, on the emulated Pico."""

import math
import sys
from concurrent.futures import ThreadPoolExecutor

from ..emulator import visits
from ..emulator.install import firmwares
from ..emulator.pico import EmulatorError

_STEP_KB = 2
_MOST_KB = 160


def _fits(visit, kb, uf2):
    try:
        fits = "Traceback" not in visit(kb * 1024, uf2)
    except EmulatorError as error:
        if "MemoryError" not in str(error):
            raise
        fits = False
    print(f"{visit.__name__} in {kb} KB on {uf2.name}: {fits}", file=sys.stderr)
    return fits


def _least_kb(visit, goal_kb):
    """From the goal down to the last size that fits on every firmware, or up to the first."""

    def fits(kb):
        with ThreadPoolExecutor(2) as pool:
            return all(pool.map(lambda uf2: _fits(visit, kb, uf2), firmwares()))

    if not fits(goal_kb):
        return next(filter(fits, range(goal_kb + _STEP_KB, _MOST_KB, _STEP_KB)), math.inf)
    while fits(goal_kb - _STEP_KB):
        goal_kb -= _STEP_KB
    return goal_kb


def race_kb():
    return _least_kb(visits.a_race, 90)


def everything_kb():
    return _least_kb(visits.everything, 110)
