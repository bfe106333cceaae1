"""The report's simulated class, with something to see in each part of the desk."""

from random import Random

from mathmaze_core.pupils.answer import RIGHT
from mathmaze_core.pupils.record import DONE, TASK

from ..classes import class_file, league
from ..classes.school_class import SchoolClass
from ..records.simulated import SimulatedHandheld
from ..records.taking import take
from ..report.sample.term import name_in, sample_class
from .calls import groups, homework
from .calls.league import draw_round
from .lesson import PRESETS
from .view import opened

_ROUNDS, _CARDS = 3, 5


def sample_files(languages: list[str]) -> dict[str, bytes]:
    klass, files = _sample(), {}
    for language in languages:
        name_in(language, klass)
        klass.desk["lesson"]["language"] = language
        files[language] = class_file.packed(klass)
    return files


def _sample() -> SchoolClass:
    klass, chance = sample_class("en"), Random(1)
    klass.desk |= {
        "sample": True,
        "lesson": PRESETS[1][1] | {"grade": 2, "code": 7},
    }
    file = groups.split(class_file.packed(klass))["file"]
    klass = opened(homework.set_task(file, "cards", _CARDS, str(klass.visits[-1].day))["file"])
    _do_homework(klass, chance)
    _play_league(klass, chance)
    return klass


def _do_homework(klass: SchoolClass, chance: Random) -> None:
    home, task = SimulatedHandheld(chance, klass.mark), klass.tasks[-1]
    home.switch_on()
    for member in klass.present:
        if cards := chance.choice((0, 3, _CARDS, _CARDS)):
            home.count(member.id, member.level, [(RIGHT, 0)] * cards)
            record = home.record(member.id)
            record.notes[TASK], record.notes[DONE] = task.number, cards
            home.keep(member.id, record)
    take(klass, [home.reply()], task.day)


def _play_league(klass: SchoolClass, chance: Random) -> None:
    """Half of the last round is still to be played."""
    for left in reversed(range(_ROUNDS)):
        draw_round(klass)
        assert klass.league
        for game in klass.league.rounds[-1][:: 1 if left else 2]:
            winner = klass.everyone[chance.choice([game.one, game.other])]
            league.set_winner(klass, game, winner.number)
