"""A simulated class's term: one lesson a week, on five shared handhelds."""

from datetime import date, timedelta
from random import Random

from mathmaze_core.journey.progress import STAGES_A_WORLD, Progress
from mathmaze_core.maze.levels import LEVELS
from mathmaze_core.saves.sections import JOURNEY

from ...classes.school_class import Member, SchoolClass
from ...records.simulated import SimulatedHandheld
from ...records.taking import take
from ..wording import Wording
from .children import Child, child

FIRST_DAY = date(2026, 9, 15)
_MARK = b"SIMU"
_SAMPLE_SEED, _SAMPLE_SIZE = 7, 24


def sample_class(language: str) -> SchoolClass:
    """Its title says that it is simulated. It is the same every time."""
    chance, (_, klass) = Random(_SAMPLE_SEED), term(_SAMPLE_SEED, _SAMPLE_SIZE, planted=5)
    handheld = SimulatedHandheld(chance, _MARK)
    handheld.switch_on()
    for number in klass.everyone:
        journey, record = Progress(b""), handheld.record(number)
        for stage in range(1, chance.randint(3, 2 * STAGES_A_WORLD + 3)):
            journey.record(stage, chance.choice((1, 2, 3, 3)))
        record.own[JOURNEY] = journey.pack()
        handheld.keep(number, record)
    take(klass, [handheld.reply()], klass.visits[-1].day)
    name_in(language, klass)
    return klass


def name_in(language: str, klass: SchoolClass) -> None:
    say = Wording(language)
    klass.title = say("sample_title")
    for member, name in zip(klass.pupils, say("sample_names").split(), strict=False):
        member.name = name


def term(
    seed: int, size: int = 30, planted: int = 6, weeks: int = 12
) -> tuple[dict[int, Child], SchoolClass]:
    """The children by number, of whom `planted` have a weakness, and their class."""
    chance = Random(seed)
    usual = chance.choice(list(LEVELS))
    weak = chance.sample(range(1, size + 1), planted)
    children = {
        number: child(chance, max(1, min(5, usual + chance.choice((-1, 0, 0, 1)))), number in weak)
        for number in range(1, size + 1)
    }
    klass = SchoolClass("", _MARK, {number: Member(number) for number in children})
    handhelds = [SimulatedHandheld(chance, _MARK) for _ in range(5)]
    for week in range(weeks):
        for handheld in handhelds:
            handheld.switch_on()
        for number, pupil in children.items():
            if chance.random() > 0.1:
                given = [pupil.answer() for _ in range(chance.randint(8, 18))]
                chance.choice(handhelds).count(number, pupil.level, given, chance.randrange(3))
        take(klass, [one.reply() for one in handhelds], FIRST_DAY + timedelta(weeks=week))
    return children, klass
