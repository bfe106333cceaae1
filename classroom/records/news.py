"""Works out what a reading of a record adds to the earlier ones.

Counters only rise within a life, so the news is usually what stands above the highest reading.
But a memory can be set back, or copied, and go on from there. The marks of the runs show that,
and a record knows how many of its answers came in each of its latest runs.
"""

from __future__ import annotations

from itertools import pairwise
from operator import add, sub

from mathmaze_core.pupils.life import MARKS_AT, runs_of
from mathmaze_core.pupils.record import COUNTERS, EARLIER_RUNS, IN_RUN, OUTCOMES, RUN, Record


class Reading:
    def __init__(self, life: bytes, record: Record) -> None:
        """Takes a book's life and one pupil's record, as they stood together."""
        self.life = life
        self.record = record
        self.counts = record.counts[:COUNTERS]
        self.runs = [(record.notes[RUN], record.notes[IN_RUN])]  # with their answers, latest first
        earlier = record.own.get(EARLIER_RUNS, b"")
        for ago, answers in zip(earlier[-2::-2], earlier[::-2], strict=False):
            self.runs.append((self.runs[-1][0] - ago, answers))

    def mark(self, run: int) -> bytes:
        """Empty for a run too long ago."""
        at = len(self.life) - 2 * (runs_of(self.life) - run + 1)
        return self.life[at : at + 2] if at >= MARKS_AT else b""

    def most_shared_with(self, other: Reading) -> int:
        """The most answers of this reading that can also be in the other."""
        most = self.record.answers()
        for run, answers in self.runs:
            mine, theirs = self.mark(run), other.mark(run)
            if run <= runs_of(other.life) and (mine == theirs or not mine or not theirs):
                break
            most -= answers
        return most


def news(earlier: list[Reading], now: Reading) -> list[int]:
    """How much each counter gains. All the readings are of one pupil in one life."""
    counted = [0] * COUNTERS
    shared = [
        (
            min(now.most_shared_with(old), old.most_shared_with(now)),
            list(map(min, now.counts, old.counts)),
        )
        for old in earlier
    ]
    # Those that are known exactly come first, and narrow the others down.
    for most, counts in sorted(shared, key=lambda pair: sum(pair[1][:OUTCOMES]) > pair[0]):
        counted = _towards(counted, counts, most)
    return [count - old for count, old in zip(now.counts, counted, strict=True)]


def _towards(low: list[int], high: list[int], most_answers: int) -> list[int]:
    """Raises `low` to `high`, or by an even share of the way if that would be too many answers."""
    raised = list(map(max, low, high))
    whole = sum(raised[:OUTCOMES]) - sum(low[:OUTCOMES])
    part = max(0, most_answers - sum(low[:OUTCOMES]))
    if whole <= part:
        return raised
    gaps = list(map(sub, raised, low))
    # Rounding the outcomes' running sum keeps their total exact.
    sums = [sum(gaps[:place]) * part // whole for place in range(OUTCOMES + 1)]
    others = [gap * part // whole for gap in gaps[OUTCOMES:]]
    return list(map(add, low, [after - before for before, after in pairwise(sums)] + others))
