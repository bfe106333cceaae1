"""How many answers a handheld holds for two classes of thirty, and what gives way first."""

import random
from functools import cache

import pytest

from classroom.classes.handing import handout
from mathmaze_core.maze.dealers.choosing import dealer_for
from mathmaze_core.maze.path import cells_of
from mathmaze_core.pupils.answer import kinds_of
from mathmaze_core.pupils.record import HINTS
from mathmaze_core.saves.sections import BOOKMARK, JOURNEY, PRACTICE
from mathmaze_ui.records.recorder import Recorder
from mathmaze_ui.records.seated import seated

from ..classroom.devices import Device, a_class, counts_of

# Topics with their levels. The journey's answers are at level 0.
SUMS = [("sums", 2), ("sums", 3), ("sums", 0)]
HALF_TIMES = SUMS + [("times", 0)] * 3
OUTCOMES = [24, 1, 1, 2, 2, 1, 2]  # about three in four are right


@cache
def kinds_dealt(topic, level):
    dealer, kinds = dealer_for(1, topic, level or 2, "full", 5), []
    for _ in range(40):
        dealer.deal()
        path = dealer.solution()
        kinds.append(kinds_of([dealer.grid[cell] for cell in cells_of(path)], path))
    return kinds


def a_lesson(device, classes, topics, answers, luck):
    """Each pupil gives so many answers, and takes a hint."""
    for klass in classes:
        for number in range(1, 31):
            marks = [(0, HINTS, 0, 2, 0)]
            for outcome in luck.choices(range(7), OUTCOMES, k=answers):
                topic, level = luck.choice(topics)
                marks.append((0, outcome, luck.choice(kinds_dealt(topic, level)), level, 0))
            seats = device.handout(klass).seats(bytes([number]))
            Recorder(device, device.memory, seated(device, seats)[0]).count(marks)
    device.memory.write()
    device.switch_on()


def two_classes():
    """Each pupil has practised, and is in the journey's thirteenth stage."""
    classes = a_class("2a", 30), a_class("2b", 30)
    device = Device(b"".join(map(handout, classes)))
    for klass in classes:
        for number in range(1, 31):
            pupil = device.seat(klass, number)
            pupil.put(PRACTICE, bytes([2, 3, 2, 0, 0]))
            pupil.put(JOURNEY, bytes([124] * 4))
            pupil.put(BOOKMARK, b"\7\15\3")
    device.memory.write()
    return device, classes


def test_a_hundred_answers_each_fit_whole_though_half_are_times_tables():
    device, classes = two_classes()
    a_lesson(device, classes, HALF_TIMES, 100, random.Random(1))
    assert not device.register.is_full()
    for klass in classes:
        taken = device.read_into(klass)
        assert (taken.answers, taken.missed) == (3000, 0)


def test_once_it_has_warned_it_keeps_the_answers_without_their_kinds_of_step():
    (device, classes), luck = two_classes(), random.Random(1)
    for answers in (120, 20):
        a_lesson(device, classes, HALF_TIMES, answers, luck)
    assert device.register.is_full()
    klass = classes[0]
    device.read_into(klass)
    tables = counts_of(klass, klass.member(1)).tables()
    a_lesson(device, classes, HALF_TIMES, 20, luck)
    taken = device.read_into(klass)
    assert (taken.answers, taken.missed) == (600, 0)
    assert counts_of(klass, klass.member(1)).tables() == tables != {}


@pytest.mark.parametrize("plays_on", [False, True])
def test_a_class_that_was_counted_and_has_gone_leaves_nothing_behind(plays_on):
    device, classes = two_classes()
    a_lesson(device, classes, SUMS, 3, random.Random(1))
    for klass in classes:
        device.read_into(klass)
    device.hand(b"".join(map(handout, classes)))
    assert device.seat(classes[0], 2).get(BOOKMARK)
    if plays_on:
        device.play(classes[0], 1)
    device.hand(handout(a_class("3a", 30)))
    assert device.register.others() == ["2a"] * plays_on
    assert bool(device.store.tags()) == plays_on
