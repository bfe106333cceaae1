"""What one device knows of one pupil. docs/formats.md gives its bytes."""

from __future__ import annotations

from ..saves.reader import Reader
from ..saves.writer import packed
from .answer import RIGHT, TOO_FEW_SUBTRACTIONS, UNFINISHED

# Places in `Record.counts`: the seven outcomes, the hints, and for each kind of step the answers
# that had one and made their total, and then those that did not. New counters go at the end.
OUTCOMES = 7
HINTS = 7
SUCCESSES = 8
FAILURES = 14
BY_LEVEL = 20  # for each level: right answers, wrong ones and hints
A_LEVEL = 3
BY_TOPIC = 35  # for each of the topics' kinds of step, and each times table: successes, failures
COUNTERS = 63  # whole sevens, as they are packed

# Places in `Record.notes`.
RUN = 0  # the run in which a counter last rose: see life.py
IN_RUN = 1  # the answers given in that run
LEVEL = 2  # of the latest answer outside the journey, or 0
TASK = 3  # the number of the latest homework
DONE = 4  # its cards or stages so far
PRACTISED = 5  # 0, or the level reached + 6 * (the streak + 1) + 24 * (the first level - 1)
MISSED = 6  # 0, or practice's missed target * 4 + its card
NOTES = 7

# An own section with the runs before RUN: for each, how far it is from the next, and its answers.
EARLIER_RUNS = 63
_EARLIER_BYTES = 16

TOP_COUNT = 16383
TOP_NOTE = 0xFFFFFF
# Most numbers are 0, so each seven have a byte that says which are not, and whether more follow.
_GROUP = 7
_MORE = 128


class Record:
    def __init__(self, data: bytes = b"") -> None:
        """No bytes are a new record. Bytes that are no record raise ValueError."""
        reader, numbers = Reader(data), []
        present = _MORE if data else 0
        while present & _MORE:
            present = reader.take(1)[0]
            for place in range(_GROUP):
                numbers.append(present >> place & 1 and reader.number(1, TOP_NOTE))
        numbers += [0] * (NOTES + COUNTERS - len(numbers))
        self.notes = numbers[:NOTES]
        self.counts = numbers[NOTES:]
        self.own: dict[int, bytes] = {}  # the pupil's own sections, such as their stars, by tag
        while reader.rest():
            tag, size = reader.take(2)
            self.own[tag] = reader.take(size)

    def packed(self) -> bytes:
        data, numbers, present = b"", self.notes + self.counts, _MORE
        while present & _MORE:
            group, numbers = numbers[:_GROUP], numbers[_GROUP:]
            present = sum([bool(number) << place for place, number in enumerate(group)])
            present |= _MORE * any(numbers)
            data += bytes([present]) + packed([number for number in group if number])
        for tag in sorted(self.own):
            if self.own[tag]:
                data += bytes([tag, len(self.own[tag])]) + self.own[tag]
        return data

    def answers(self) -> int:
        return sum(self.counts[:OUTCOMES])

    def done(self, task: int) -> int:
        return self.notes[DONE] if self.notes[TASK] == task else 0

    def count(self, place: int, run: int, kinds: int = 0, level: int = 0) -> None:
        """Counts a hint, or an answer by its outcome and its kinds of step.

        Once one counter is full they all stop, so that their proportions stay true.
        """
        counts, notes = self.counts, self.notes
        if max(counts) >= TOP_COUNT:
            return
        if notes[RUN] != run:
            self._note_run(run - notes[RUN])
            notes[RUN] = run
            notes[IN_RUN] = 0
        counts[place] += 1
        notes[IN_RUN] += place != HINTS
        if level:
            counts[BY_LEVEL + A_LEVEL * (level - 1) + (place != RIGHT) + (place == HINTS)] += 1
            if place != HINTS:
                notes[LEVEL] = level
        # A path that stopped short claimed no total, so it says nothing of the child's sums.
        if place != UNFINISHED:
            kind = 0
            while kinds >> kind:
                counts[place_of(kind, place > TOO_FEW_SUBTRACTIONS)] += kinds >> kind & 1
                kind += 1

    def _note_run(self, ago: int) -> None:
        earlier = b""
        if self.notes[RUN] and 0 < ago < 256:
            earlier = self.own.get(EARLIER_RUNS, b"") + bytes([ago, min(self.notes[IN_RUN], 255)])
        self.own[EARLIER_RUNS] = earlier[-_EARLIER_BYTES:]

    def start_again(self) -> None:
        """For a new life: nothing has been counted, but the child goes on where they were."""
        self.counts = [0] * COUNTERS
        self.notes[:PRACTISED] = [0] * PRACTISED
        self.own[EARLIER_RUNS] = b""


def place_of(kind: int, failed: bool) -> int:
    """`kind` is the number of a bit of `kinds_of`."""
    further = kind - (FAILURES - SUCCESSES)
    if further < 0:
        return (FAILURES if failed else SUCCESSES) + kind
    return BY_TOPIC + 2 * further + failed


def record_of(data: bytes) -> Record:
    """A new record takes the place of bytes that are none, so that the child can play."""
    try:
        return Record(data)
    except ValueError:
        return Record()
