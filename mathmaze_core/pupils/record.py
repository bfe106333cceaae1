"""What one device knows of one pupil. docs/formats.md gives its bytes."""

from __future__ import annotations

from ..saves.reader import Reader
from ..saves.writer import packed
from .answer import RIGHT, TOO_FEW_SUBTRACTIONS, UNFINISHED
from .tallies import pack_tallies, tallies_in

# Places in `Record.counts`: the seven outcomes, the hints, and for each kind of step the answers
# that had one and made their total, and then those that did not. New counters go at the end.
OUTCOMES = 7
HINTS = 7
SUCCESSES = 8
FAILURES = 14
BY_LEVEL = 20  # for each level: right answers, wrong ones and hints
A_LEVEL = 3
BY_TOPIC = 35  # for each of the topics' kinds of step, and each times table: successes, failures
COUNTERS = 63

# Places in `Record.notes`.
RUN = 0  # the run in which a counter last rose: see life.py
IN_RUN = 1  # the answers given in that run
LEVEL = 2  # of the latest answer outside the journey, or 0
TASK = 3  # the number of the latest homework
DONE = 4  # its cards or stages so far
PRACTISED = 5  # 0, or the level reached + 6 * (the streak + 1) + 24 * (the first level - 1)
MISSED = 6  # 0, or practice's missed target * 4 + its card
NOTES = 7

# A record's sections have tags up to 7. All but these two are as in the save.
_TALLIES = 0  # the notes, and then the counts
EARLIER_RUNS = 1  # for each run before RUN: how far it is from the next, and its answers
_EARLIER_BYTES = 16
_TOP_HEAD = 2047  # a section begins with its length * 8 + its tag

TOP_COUNT = 16383
TOP_NOTE = 0xFFFFFF


class Record:
    def __init__(self, data: bytes = b"") -> None:
        """No bytes are a new record. Bytes that are no record raise ValueError."""
        reader = Reader(data)
        self.own: dict[int, bytes] = {}  # the pupil's own sections, such as their stars, by tag
        while reader.rest():
            head = reader.number(8, _TOP_HEAD)
            self.own[head & 7] = reader.take(head >> 3)
        numbers = tallies_in(self.own.pop(_TALLIES, b""), NOTES + COUNTERS)
        self.notes = numbers[:NOTES]
        self.counts = numbers[NOTES:]

    def packed(self) -> bytes:
        data = b""
        for tag in range(8):
            section = self.own.get(tag) if tag else pack_tallies(self.notes + self.counts)
            if section:
                data += packed([len(section) << 3 | tag]) + section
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
