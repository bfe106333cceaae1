"""Classes whose pupils have given chosen answers."""

from datetime import timedelta
from random import Random

from classroom.classes.school_class import Member, SchoolClass
from classroom.records.simulated import SimulatedHandheld
from classroom.records.taking import take
from classroom.report.sample.term import FIRST_DAY
from mathmaze_core.journey.progress import Progress
from mathmaze_core.pupils.answer import OFF_BY_TEN, OTHER, RIGHT, SIGN
from mathmaze_core.saves.sections import JOURNEY

WITHIN, ACROSS = 0b001001, 0b011001  # as kinds of step: the second also subtracts across a ten


def given(right=0, kinds=WITHIN, **wrong):
    outcomes = {"sign": SIGN, "ten": OFF_BY_TEN, "other": OTHER}
    slips = [(outcomes[slip], kinds) for slip, count in wrong.items() for _ in range(count)]
    return [(RIGHT, kinds)] * right + slips


def taught(*days, names=(), stars=None):
    """Each day maps pupils to answers, or to (level, answers, hints), or to a list of those."""
    klass = SchoolClass(everyone={n: Member(n, name) for n, name in dict(names).items()})
    handheld = SimulatedHandheld(Random(1), klass.mark)
    handheld.switch_on()
    for pupil, stages in (stars or {}).items():
        journey, record = Progress(b""), handheld.record(pupil)
        for stage in stages.items():
            journey.record(*stage)
        record.own[JOURNEY] = journey.pack()
        handheld.keep(pupil, record)
    for week, day in enumerate(days or [{}]):
        for pupil, played in day.items():
            games = [played] if isinstance(played, tuple) else played
            for game in games if isinstance(games[0][1], list) else [(2, played)]:
                handheld.count(pupil, *game)
        take(klass, [handheld.reply()], FIRST_DAY + timedelta(weeks=week))
    return klass
