"""Where the dots of a pupil's progress go. All pupils share one axis of dates."""

from datetime import date
from itertools import pairwise
from typing import NamedTuple

from ...records.counts import Counts
from ..pupils import Pupil, main_level

LEFT, RIGHT, TOP, BOTTOM = 34, 208, 8, 58
_MOST_DOTS = 16
_ENOUGH_FOR_A_DOT = 5


class Dot(NamedTuple):
    x: float
    y: float
    days: list[date]
    counts: Counts
    sure: bool
    new_level: int  # 0 unless it differs from that of the dot before


def spans(days: list[date]) -> list[list[date]]:
    """A date each, until there are too many to tell apart: then neighbours share a dot."""
    count = min(len(days), _MOST_DOTS)
    cuts = [len(days) * part // count for part in range(count + 1)] if days else []
    return [days[start:end] for start, end in pairwise(cuts)]


def dots(pupil: Pupil, axis: list[list[date]]) -> list[Dot]:
    found, shown_level = [], 0
    for place, span in enumerate(axis):
        days = [day for day in span if day in pupil.days]
        counts = Counts.sum(pupil.days[day] for day in days)
        if counts.answers:
            along = place / (len(axis) - 1) if axis[1:] else 0.5
            x = LEFT + along * (RIGHT - LEFT)
            y = BOTTOM - counts.right / counts.answers * (BOTTOM - TOP)
            level = main_level(counts)
            sure = counts.answers >= _ENOUGH_FOR_A_DOT
            found.append(
                Dot(round(x, 1), round(y, 1), days, counts, sure, level * (level != shown_level))
            )
            shown_level = level or shown_level
    return found
