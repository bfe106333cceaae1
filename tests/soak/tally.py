"""Counts each pupil's answers from the screen, to hold the saved records against."""

from collections import defaultdict

from mathmaze_core.pupils.record import Record
from mathmaze_ui.saving.store import Store
from simulator.desktop.playtest import Playtest

from ..records import books_in
from .flash import Chip

NONE = (0, 0)


def saved_counts(nvm):
    """Each pupil's answers and right ones."""
    counts = defaultdict(lambda: NONE)
    for book in books_in(Store(Chip(nvm.copy(), chip_id=b""))):
        for pupil, data in book.records.items():
            record, (answers, right) = Record(data), counts[pupil]
            counts[pupil] = (answers + record.answers(), right + record.counts[0])
    return counts


class Tally:
    def __init__(self, nvm):
        self.nvm = nvm
        self.is_clearing = False
        self.counts = defaultdict(lambda: NONE)

    def note(self, pupil, right):
        answers, rights = self.counts[pupil]
        self.counts[pupil] = (answers + 1, rights + right)

    def check(self, cut):
        """The one verdict that a cut fell on was never counted here, but may have been saved."""
        saved = saved_counts(self.nvm)
        gains = [
            (saved[pupil][0] - self.counts[pupil][0], saved[pupil][1] - self.counts[pupil][1])
            for pupil in {*saved, *self.counts}
            if saved[pupil] != self.counts[pupil]
        ]
        cleared = cut and self.is_clearing and set(saved.values()) <= {NONE}
        assert not gains or cleared or (cut and gains in ([(1, 0)], [(1, 1)])), (saved, self.counts)
        self.counts = saved


class Watched(Playtest):
    tally = None

    def run(self, action):
        for _ in action:
            before = self.phase
            self.tally.is_clearing = before == "clear"
            self.machine.step()
            if before == "clear" and set(saved_counts(self.nvm).values()) <= {NONE}:
                self.tally.counts.clear()
            if self.phase in ("right", "wrong") and before != self.phase:
                pupils = self.state()["pupils"] or [None] * 4
                if pupils[self.game.answered]:
                    self.tally.note(pupils[self.game.answered], self.phase == "right")
