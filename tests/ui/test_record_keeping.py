"""What the markbook, the teacher's pages and a power-on do to the records."""

import pytest

from classroom.classes.handing import handout
from classroom.records.reply import read_replies
from mathmaze_core.play.actions import HINTED, KEEP, STEPPED
from mathmaze_core.pupils.books import Books
from mathmaze_core.pupils.handout import untitled
from mathmaze_core.pupils.life import LIFE_TAG, SEATS_TAG
from mathmaze_core.pupils.record import EARLIER_RUNS, HINTS, Record
from mathmaze_core.saves.sections import BOOKMARK, JOURNEY, PRACTICE, SET_BACK
from mathmaze_ui.records.reply import has_records, reply_lines
from mathmaze_ui.saving.store import Store

from ..classroom.devices import Device, a_class, a_game, answers_in
from ..classroom.records.test_losses import OLD_NVM, OLD_REPLY, keep
from ..records import books_in


@pytest.fixture
def two():
    classes = a_class("2a", 3), a_class("2b", 3)
    return Device(b"".join(map(handout, classes))), *classes


def test_all_that_practice_can_reach_comes_back(two):
    device, klass, _ = two
    for practice in ([1, 1, 1, 0, 0], [5, 5, 4, 60, 2], [2, 4, 3, 7, 1], [4, 0, 1, 20, 0]):
        device.seat(klass, 1).put(PRACTICE, bytes(practice))
        assert list(device.seat(klass, 1).get(PRACTICE)) == practice


def test_stars_only_rise_a_bookmark_is_replaced_and_a_guest_keeps_neither(two):
    device, klass, _ = two
    device.seat(klass, 0).put(JOURNEY, b"\4")
    assert not device.memory.tags()
    for data in (b"\4", b"\5"):
        for tag in (JOURNEY, BOOKMARK):
            device.seat(klass, 1).put(tag, data)
    assert [device.seat(klass, 1).get(tag) for tag in (JOURNEY, BOOKMARK)] == [b"\x09", b"\5"]


@pytest.mark.parametrize(("mode", "hints"), [("together", [1, 1]), ("turns", [0, 1])])
def test_a_hint_is_counted_once_for_whoever_it_helps_at_the_next_save(two, mode, hints):
    device, klass, _ = two
    markbook, game = device.seat(klass, 1, 2), a_game(mode)
    game.next_round()
    game.next_round()
    for happened in (KEEP, HINTED, STEPPED):
        markbook.follow(happened, game)
    assert not device.memory.tags()
    for happened in (KEEP, KEEP):
        markbook.follow(happened, game)
    records = [device.register.record(device.handout(klass), number) for number in (1, 2)]
    assert [(one.counts[HINTS], one.answers()) for one in records] == [(n, 0) for n in hints]
    assert markbook.homework == (0, 0)


def test_a_guest_beside_a_pupil_has_no_record_and_no_race(two):
    device, klass, _ = two
    for seats in ((0, 1), (1, 0)):
        device.answer(device.seat(klass, *seats), a_game(win=1))
    [book] = books_in(device.store)
    assert (Record(book.records[1]).answers(), len(book.records), book.races) == (1, 1, ())


def test_a_level_on_the_command_line_wins_over_the_reports_advice(two):
    device, klass, _ = two
    device.play(klass, 1, 20, level=3)
    device.read_into(klass)
    device.hand(handout(klass))
    device.memory.settings.passing["level"] = 1
    assert device.seat(klass, 1).level(device.memory.settings, True) == 1


def test_earlier_runs_give_way_when_room_is_short(two):
    device, klass, _ = two
    for room, kept in ((3600, False), (3600, True), (2700, False)):
        device.record_room = room
        device.switch_on()
        device.play(klass, 1)
        assert (EARLIER_RUNS in Record(books_in(device.store)[0].records[1]).own) == kept


def test_with_no_room_for_a_head_no_page_is_written(two):
    device, klass, _ = two
    device.record_room = 10
    device.play(klass, 1)
    assert not device.store.tags()


def test_clearing_one_class_spares_the_other_and_its_saved_seats(two):
    device, ours, theirs = two
    for klass in (ours, theirs):
        device.play(klass, 1)
    device.memory.put(SEATS_TAG, theirs.mark + b"\1")
    device.register.clear(device.handout(ours))
    assert [book.mark for book in books_in(device.memory)] == [theirs.mark]
    assert device.memory.get(SEATS_TAG)
    device.register.clear(device.handout(theirs))
    assert not device.memory.tags()


def test_clearing_all_leaves_only_what_is_the_guests(two):
    device, klass, _ = two
    device.play(klass, 1)
    for tag in (SEATS_TAG, JOURNEY):
        device.memory.put(tag, b"\1")
    device.register.clear_all()
    assert device.memory.tags() == [JOURNEY] and not device.memory.pages


def test_a_class_size_makes_a_class_only_where_none_is_handed_and_lists_all_who_played(two):
    bare = Device(class_size=2)
    bare.play(None, 9)
    assert bare.register.listed(untitled(2)) == [1, 2, 9]
    assert [one.numbers() for one in bare.register.handed] == [[1, 2]]
    bare.hand(two[0].handed)
    assert [bare.register.listed(one) for one in bare.register.handed] == [[1, 2, 3]] * 2


def test_the_guests_stars_are_not_offered_to_a_class_that_has_played_here(two):
    device, ours, theirs = two
    device.play(ours, 1)
    device.memory.put(JOURNEY, b"\4")
    offers = [device.register.offers_stars(device.handout(klass)) for klass in (ours, theirs)]
    assert offers == [False, True]


@pytest.mark.parametrize("crowded", [False, True])
def test_a_counted_book_is_emptied_only_when_a_third_of_the_room_is_taken(two, crowded):
    device, klass, _ = two
    device.answer(device.seat(klass, 1, 2), a_game(win=1))
    device.seat(klass, 1).put(JOURNEY, b"\4")
    device.memory.write()
    device.read_into(klass)
    device.record_room = 3 * Books(device.store).used - crowded
    device.hand(handout(klass))
    assert len(device.store.tags()) == (1 if crowded else 3)
    device.record_room = 3600
    device.play(klass, 1)
    taken = device.read_into(klass)
    assert (taken.answers, taken.missed, klass.visits[-1].races) == (1, 0, ())


def test_a_book_that_a_loss_has_closed_goes_once_it_is_counted(two):
    device, klass, _ = two
    device.play(klass, 1)
    device.store.keep({SET_BACK: b"\1"})
    device.switch_on()
    device.read_into(klass)
    device.hand(handout(klass))
    assert not device.store.tags()


def test_a_result_for_home_has_only_that_child_of_that_class(two):
    device, ours, theirs = two
    assert not has_records(device.store)
    for klass, number in ((ours, 1), (ours, 2), (theirs, 1)):
        device.play(klass, number)
    [book] = read_replies(device.text(ours.mark + b"\2")).replies[0].books
    assert (book.mark, list(book.records), has_records(device.store)) == (ours.mark, [2], True)


def test_release_2s_records_are_sent_as_they_lie_until_they_have_moved_over():
    device = Device()
    device.nvm[:] = OLD_NVM
    sent = read_replies("\n".join(reply_lines(Store(device))))
    assert sent == read_replies(OLD_REPLY) and sent.replies


@pytest.mark.parametrize("cleared", [False, True])
def test_a_reply_has_no_end_if_its_book_began_again_meanwhile(cleared):
    device = Device(handout(klass := a_class("a long title", "Anna")))
    device.play(klass, 1)
    lines = reply_lines(device.store)
    sent = [next(lines), next(lines)]
    if cleared:
        device.register.clear_all()
        device.memory.write()
    device.switch_on()
    device.play(klass, 1)
    assert len(read_replies("\n".join([*sent, *lines])).replies) == (not cleared)
    assert device.read_into(klass) and answers_in(klass) == {"Anna": 2 - cleared}


def test_a_browser_drops_nothing_and_a_handheld_keeps_release_2s_stars_that_have_no_life():
    klass = a_class("2b", 3)
    browser = Device(handout(klass), browser=True)
    browser.play(klass, 1)
    browser.read_into(klass)
    browser.hand(handout(klass))
    assert browser.register.record(browser.handout(klass), 1).answers() == 1
    device = Device(handout(klass), keep(bytearray(OLD_NVM), {LIFE_TAG: b""}))
    assert device.seat(None, 7).get(JOURNEY) and device.register.others() == []


def test_a_mark_may_have_a_zero_in_it():
    klass = a_class("2b", 3)
    klass.mark = b"\0abc"
    markbook = Device(handout(klass)).seat(klass, 2)
    assert (markbook.pupils, markbook.homework) == (b"\2", (0, 0))
