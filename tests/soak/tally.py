"""What the screens have shown of each pupil, held against what their class's file has read."""

from collections import Counter
from datetime import date

from classroom.classes.school_class import SchoolClass
from classroom.records.counts import Counts
from classroom.records.reply import read_replies
from classroom.records.taking import take
from mathmaze_core.journey.progress import Progress
from mathmaze_core.pupils.ids import UNTITLED
from mathmaze_core.pupils.stars import best_stars
from mathmaze_ui.records.reply import reply_lines
from mathmaze_ui.saving.store import Store

from .flash import Chip

_DAY = date(2026, 9, 15)


class Tally:
    """A pupil is a class's mark and a number."""

    def __init__(self, flash, classes):
        self._flash = flash
        self._classes = {klass.mark: klass for klass in classes} | {UNTITLED: SchoolClass()}
        self.answers = Counter()  # by pupil, and whether it was right
        self.stars = {}  # by pupil, as the bytes of `Progress`
        self.gift = b""  # the guest's stars, which any pupil may be given
        self.missed = 0

    def note(self, pupil, right, journey):
        self.answers[pupil, right] += 1
        self.stars[pupil] = best_stars(self.stars.get(pupil, b""), journey)

    def read(self, text=None):
        """A reply that was sent, or else what the next power-on would send."""
        if text is None:
            text = "\n".join(reply_lines(Store(Chip(self._flash.copy(), chip_id=b""))))
        found = read_replies(text + "\n")
        assert "damaged" not in found.faults
        for mark, klass in self._classes.items():
            assert not take(klass, found.replies, _DAY, mark == UNTITLED).unsure

    def check(self, cut_verdict, cramped):
        """The verdict that a cut fell on may be lost. A cramped save must own up to its losses."""
        self.read()
        answers, stars, missed = self._in_files()
        if cut_verdict and (answers - self.answers or missed > self.missed + self._lost(answers)):
            self.note(*cut_verdict)
        assert not answers - self.answers, ("not theirs", answers - self.answers)
        assert self._lost(answers) == missed - self.missed, ("lost", self.answers - answers)
        assert cramped or missed == self.missed
        for pupil in stars.keys() | self.stars.keys():
            won, kept = self.stars.get(pupil, b""), stars.get(pupil, b"")
            assert cramped or best_stars(kept, won) == kept, ("stars lost", pupil, won, kept)
            most = best_stars(won, self.gift)
            assert best_stars(kept, most) == most, ("stars not theirs", pupil, won, kept)
        self.answers, self.stars, self.missed = answers, stars, missed

    def _lost(self, answers):
        return (self.answers - answers).total()

    def _in_files(self):
        answers, stars, missed = Counter(), {}, {}
        for mark, klass in self._classes.items():
            missed |= {visit.life[:6]: visit.missed for visit in klass.visits if visit.missed}
            for member in klass.everyone.values():
                pupil, entries = (mark, member.id), [entry for *_, entry in klass.lessons(member)]
                if entries:
                    counts = Counts.sum(entry.gained for entry in entries)
                    answers[pupil, True], answers[pupil, False] = counts.right, counts.wrong
                for journey in {entry.journey for entry in entries}:
                    stars[pupil] = best_stars(stars.get(pupil, b""), journey)
        return +answers, stars, sum(missed.values())


def journey_of(game):
    """What a verdict adds to the child's stars."""
    progress = Progress(b"")
    if len(getattr(game, "stars", ())) == 3:
        progress.record(game.code, sum(game.stars))
    return progress.pack()
