"""Counts each pupil's answers from the screen, to hold the saved records against."""

from collections import defaultdict

from mathmaze_core.pupils.life import MOST_PUPILS, PUPIL_TAG
from mathmaze_core.pupils.record import Record
from mathmaze_ui.board import Board
from mathmaze_ui.store import Store
from simulator.desktop.playtest import Playtest

from .flash import Flash

NONE = (0, 0)


def saved_counts(nvm):
    """Each pupil's answers and right ones."""
    store = Store(Board(None, ((0,), (1,)), Flash(data=bytes(nvm.bytes)), True))
    records = {pupil: Record(store.get(PUPIL_TAG + pupil)) for pupil in range(1, MOST_PUPILS + 1)}
    return {pupil: (record.answers(), record.numbers[0]) for pupil, record in records.items()}


class Tally:
    def __init__(self, nvm):
        self.nvm = nvm
        self.counts = defaultdict(lambda: NONE)

    def note(self, pupil, right):
        answers, rights = self.counts[pupil]
        self.counts[pupil] = (answers + 1, rights + right)

    def check(self, cut):
        """A verdict that a cut fell on was never seen. A cut in an erase may lose a record."""
        for pupil, saved in saved_counts(self.nvm).items():
            seen = self.counts[pupil]
            assert saved == seen or (cut and saved == NONE), (pupil, saved, seen)
            self.counts[pupil] = saved


class Watched(Playtest):
    tally = None

    def run(self, action):
        for _ in action:
            before = self.phase
            self.machine.step()
            if before == "clear" and set(saved_counts(self.nvm).values()) == {NONE}:
                self.tally.counts.clear()
            if self.phase in ("right", "wrong") and before != self.phase:
                pupils = self.state()["pupils"] or [None] * 4
                if pupils[self.game.answered]:
                    self.tally.note(pupils[self.game.answered], self.phase == "right")
