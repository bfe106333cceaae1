"""What a device is handed, and what it does with it."""

import random

import pytest

from classroom.classes.enrolling import mark_left, set_level
from classroom.classes.handing import handout, receipts_only
from classroom.links.address import link_text
from mathmaze_core.journey.progress import Progress
from mathmaze_core.pupils.books import Books
from mathmaze_core.pupils.handout import handouts_in
from mathmaze_core.saves.sections import BOOKMARK, JOURNEY, PRACTICE
from mathmaze_ui.records.markbook import Markbook
from mathmaze_ui.records.recorder import Recorder
from mathmaze_ui.records.seated import seated

from ..devices import Device, a_class, answers_in


def journey(stars):
    progress = Progress(b"")
    for stage in stars.items():
        progress.record(*stage)
    return progress.pack()


def win_stars(device, klass, number, stars):
    device.seat(klass, number).put(JOURNEY, journey(stars))
    device.memory.write()


def test_a_device_gets_the_title_and_who_is_in_the_class_and_never_a_name():
    klass = a_class("2 б клас", "Мария", "Ben", "Cara")
    mark_left(klass, 2)
    [handed] = handouts_in(data := handout(klass))
    assert (handed.title, handed.heading, handed.numbers()) == ("2 б клас", "2 Б КЛАС", [1, 3])
    assert not any(name.encode() in data for name in ("Мария", "Ben", "Cara"))
    assert Device(data).seat(klass, 2, 3).pupils == b"\0\3"
    assert len(link_text(handout(a_class("2b", 30), only=7))) < 32


def test_a_handout_that_is_cut_or_changed_is_never_believed():
    data = handout(a_class("2b", 3))
    for at in range(len(data)):
        for bad in (data[: at or 1], data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :]):
            with pytest.raises(ValueError):
                handouts_in(bad)
    device = Device(data[:-1])
    assert device.register.handed == [] and "damaged" in device.warnings[0]


def test_stars_and_level_follow_a_child_to_another_handheld():
    klass = a_class("2b", "Anna", "Ben")
    one, other = Device(handout(klass)), Device(handout(klass))
    win_stars(one, klass, 1, {1: 3, 2: 1})
    win_stars(other, klass, 1, {2: 2, 9: 0})
    one.play(klass, 1, 20, level=3)
    one.read_into(klass)
    other.hand(handout(klass))
    anna, ben, settings = other.seat(klass, 1), other.seat(klass, 2), other.memory.settings
    assert (anna.get(JOURNEY), ben.get(JOURNEY)) == (journey({1: 3, 2: 2, 9: 0}), b"")
    settings.from_file["level"] = 1
    assert [one.level(settings, coached) for one in (anna, ben) for coached in (1, 0)] == [
        4,
        1,
        1,
        1,
    ]
    settings.from_file["lock"] = 1
    assert anna.level(settings, True) == 1


def test_a_level_that_the_teacher_set_holds_in_every_mode_and_a_pair_takes_the_lower():
    klass = a_class("2b", 3)
    set_level(klass, 1, 5)
    set_level(klass, 2, 3)
    device = Device(handout(klass))
    for numbers, level in (((1,), 5), ((1, 2), 3), ((1, 3), 2), ((1, 0), 2)):
        assert device.seat(klass, *numbers).level(device.memory.settings, len(numbers) < 2) == level


def test_a_saved_games_pupils_are_guests_once_their_class_has_gone():
    ours, theirs = a_class("2a", 3), a_class("2b", 3)
    device = Device(handout(ours))
    seats = device.handout(ours).seats(b"\1\2")
    device.hand(handout(theirs))
    assert Markbook(device, device.memory, seats).pupils == b"\0\0"


def a_busy_term(device, klass):
    for number in range(1, 31):
        for level, right in ((2, True), (2, False), (3, True), (3, False)):
            device.play(klass, number, 1, level, right)
        win_stars(device, klass, number, dict.fromkeys(range(1, 61), 3))
        device.seat(klass, number).put(BOOKMARK, b"\77")
    device.memory.write()


def test_two_classes_of_thirty_share_a_handheld_and_it_drops_what_they_have_counted():
    classes = a_class("2a", 30), a_class("2b", 30)
    device = Device(b"".join(map(handout, classes)))
    for klass in classes:
        a_busy_term(device, klass)
    for klass, other in (classes, classes[::-1]):
        taken = device.read_into(klass)
        assert (taken.answers, taken.missed, taken.others) == (120, 0, {other.mark: other.title})
    device.play(classes[1], 1)
    device.hand(b"".join(map(handout, classes)))
    kept = [device.register.record(device.handout(klass), 2).answers() for klass in classes]
    assert kept == [0, 4], "only the class with an unread answer is kept"
    pupil = device.play(classes[0], 2)
    assert (Progress(pupil.get(JOURNEY)).total(), pupil.get(BOOKMARK)) == (180, b"\77")
    assert [device.read_into(klass).answers for klass in classes] == [1, 1]
    assert not device.warnings and not device.register.is_full()


def test_two_classes_fit_with_a_hundred_answers_and_thirty_stages_a_pupil():
    classes, luck = (a_class("2a", 30), a_class("2b", 30)), random.Random(1)
    device = Device(b"".join(map(handout, classes)))
    for klass in classes:
        for number in range(1, 31):
            outcomes = luck.choices(range(7), [18, *[1] * 6], k=100)
            kinds, levels = (1, 3, 8, 9, 9, 11, 17, 27), (0, 2, 2, 3)
            marks = [(0, one, luck.choice(kinds), luck.choice(levels), 0) for one in outcomes]
            seats = device.handout(klass).seats(bytes([number]))
            Recorder(device, device.memory, seated(device, seats)[0]).count(marks)
            device.seat(klass, number).put(PRACTICE, bytes([2, 3, 2, 0, 0]))
            device.seat(klass, number).put(BOOKMARK, b"\7")
            win_stars(device, klass, number, dict.fromkeys(range(1, 31), 3))
    assert [device.read_into(klass).answers for klass in classes] == [3000, 3000]
    assert not device.register.is_full()


def test_another_classes_unread_records_stay_and_a_full_handheld_says_so():
    old, older, new = a_class("1a", 30), a_class("1b", 30), a_class("2a", 40)
    device = Device(handout(old) + handout(older))
    for klass in (old, older):
        a_busy_term(device, klass)
    device.record_room = Books(device.memory).used + 400
    device.hand(handout(new))
    for number in range(1, 41):
        device.play(new, number)
    assert device.register.others() == ["1a", "1b"] and device.register.is_full()
    taken = device.read_into(new)
    assert taken.missed > 0 and taken.answers + taken.missed == 40 and not device.warnings
    assert device.read_into(old).answers == 120
    device.hand(handout(new) + receipts_only(old))
    assert device.register.others() == ["1b"] and not device.register.is_full()
    assert [one.title for one in device.register.handed] == ["2a"]
    device.register.clear(None)
    assert device.register.others() == []


def test_any_number_of_classes_share_a_browser():
    classes = [a_class(f"Class {number}", 30) for number in range(7)]
    for klass in classes:
        klass.mark = b"\1\2" + klass.mark[2:]  # the worst case: their books want one key
    browser = Device(b"".join(map(handout, classes)), browser=True)
    for answers, klass in enumerate(classes):
        for number in range(1, 31):
            browser.play(klass, number, 1 + (number == answers))
    assert [browser.read_into(klass).answers for klass in classes] == [30] + [31] * 6
    assert answers_in(classes[4])["Class 4 child4"] == 2


@pytest.mark.parametrize("number", [0, 2])
def test_the_guests_stars_are_offered_once(number):
    klass, stars = a_class("2b", 3), journey({1: 3})
    device = Device(handout(klass))
    handed = device.handout(klass)
    assert not device.register.offers_stars(handed)
    device.memory.put(JOURNEY, stars)
    assert device.register.offers_stars(handed)
    device.register.give_stars(handed, number)
    device.memory.write()
    device.switch_on()
    has = device.memory.get(JOURNEY), device.seat(klass, 2).get(JOURNEY)
    assert has == ((b"", stars) if number else (stars, b""))
    assert not device.register.offers_stars(handed)
