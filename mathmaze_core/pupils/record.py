"""What one handheld knows of one pupil. docs/saves.md gives its bytes."""

from __future__ import annotations

from .answer import TOO_FEW_SUBTRACTIONS, UNFINISHED

# Places in `Record.numbers`. The counters come first: the seven outcomes, the hints, and for each
# kind of step the answers that had one and made their total, and then those that did not.
OUTCOMES = 7
HINTS = 7
SUCCESSES = 8
FAILURES = 14
COUNTERS = 20
RUN = 20  # the run of the handheld in which a counter last rose: see life.py
IN_RUN = 21  # the answers given in that run
LEVEL = 22  # of the latest answer outside the journey, or 0
PRACTICE = 23  # 0, or the level reached + 6 * (the streak + 1) + 24 * (the level setting - 1)
MISSED = 24  # 0, or practice's missed target * 4 + its card
_NUMBERS = 25

TOP_COUNT = 16383  # two bytes a counter, so that forty records always fit


class Record:
    def __init__(self, data: bytes = b"") -> None:
        """No bytes are a new record. Bytes that end too soon raise IndexError."""
        self.numbers = [0] * _NUMBERS
        at = 0
        for place in range(_NUMBERS if data else 0):
            shift = 0
            while not shift or data[at - 1] > 127:
                self.numbers[place] |= (data[at] & 127) << shift
                shift += 7
                at += 1
        self.journey = data[at:]  # the journey's progress, in its own bytes

    def packed(self) -> bytes:
        data = bytearray()
        for number in self.numbers:
            while number > 127:
                data.append(number & 127 | 128)
                number >>= 7
            data.append(number)
        return bytes(data) + self.journey

    def answers(self) -> int:
        return sum(self.numbers[:OUTCOMES])

    def count(self, place: int, run: int, kinds: int = 0) -> None:
        """Counts a hint, or an answer by its outcome and its kinds of step.

        Once one counter is full they all stop, so that their proportions stay true.
        """
        numbers = self.numbers
        if max(numbers[:COUNTERS]) >= TOP_COUNT:
            return
        if numbers[RUN] != run:
            numbers[RUN] = run
            numbers[IN_RUN] = 0
        numbers[place] += 1
        numbers[IN_RUN] += place != HINTS
        # A path that stopped short claimed no total, so it says nothing of the child's sums.
        if place != UNFINISHED:
            first = SUCCESSES if place <= TOO_FEW_SUBTRACTIONS else FAILURES
            for kind in range(FAILURES - SUCCESSES):
                numbers[first + kind] += kinds >> kind & 1


def record_of(section: bytes) -> Record:
    """A new record takes the place of bytes that are none, so that the child can play."""
    try:
        return Record(section)
    except IndexError:
        return Record()
