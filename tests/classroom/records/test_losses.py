"""Release 2's records, and a memory that has lost something."""

import pytest

from classroom.classes.handing import handout
from classroom.classes.school_class import SchoolClass
from mathmaze_core.journey.progress import Progress
from mathmaze_core.pupils.life import LIFE_TAG, SEATS_TAG
from mathmaze_core.saves.sections import JOURNEY, PRACTICE, SET_BACK
from mathmaze_ui.board import Board
from mathmaze_ui.records.markbook import Markbook
from mathmaze_ui.records.tidying import tidy_records
from mathmaze_ui.saving.memory import Memory
from mathmaze_ui.saving.store import Store
from simulator.desktop.desktop import PowerOff
from tests.records import books_in
from tests.running import TOP
from tests.soak.flash import Chip, Flash

from ..devices import Device, a_class, answers_in, counts_of, paste

OLD_NVM = (TOP / "tests/fixtures/release_2_pupils.bin").read_bytes()
OLD_REPLY = (TOP / "tests/fixtures/release_2_pupils.txt").read_text()


def keep(nvm, sections):
    Store(Board(None, ((0,), (1,)), nvm, True)).keep(sections)
    return nvm


def test_release_2s_records_move_over_whole_and_are_not_counted_again():
    device, before, after = Device(nvm=bytearray(OLD_NVM)), SchoolClass(), SchoolClass()
    assert paste(before, OLD_REPLY).answers == device.read_into(after).answers == 8
    assert before.visits == after.visits and not set(device.store.tags()) & {8, 71, 76}
    assert Markbook(device, device.memory, device.store.get(SEATS_TAG)).pupils == b"\7\14"
    assert Progress(device.seat(None, 7).get(JOURNEY)).stars(1) == 3
    assert device.seat(None, 12).get(PRACTICE)[:2] == b"\2\3"
    device.play(None, 7, 2)
    assert device.read_into(before).answers == 2
    assert counts_of(before, before.member(7)).at_level(2).answers == 2


def test_release_2s_records_stay_beside_a_handed_class_until_they_are_counted():
    klass, stranger = a_class("2b", 12), a_class("2a", 12)
    klass.takes_untitled = stranger.takes_untitled = True
    device = Device(handout(klass), bytearray(OLD_NVM))
    device.play(klass, 1)
    assert device.register.others() == [""]
    assert (device.read_into(stranger).answers, device.read_into(klass).answers) == (0, 9)
    device.hand(handout(klass))
    assert device.register.others() == []
    assert Progress(device.seat(klass, 7).get(JOURNEY)).stars(1) == 3


def test_release_2s_records_that_outlived_their_life_keep_only_their_stars():
    device = Device(nvm=keep(bytearray(OLD_NVM), {LIFE_TAG: b""}))
    assert Progress(device.play(None, 7).get(JOURNEY)).stars(1) == 3
    assert device.read_into(SchoolClass()).answers == 1


@pytest.mark.parametrize("loss", ["set back", "a backup restored", "head", "everything"])
def test_after_a_loss_later_answers_are_counted_in_full(loss):
    klass = a_class("2b", "Anna")
    device = Device(handout(klass))
    device.play(klass, 1, 5).put(JOURNEY, b"\4")
    device.memory.write()
    earlier = bytearray(device.nvm)
    device.play(klass, 1, 20)
    device.read_into(klass)
    [head] = [tag for tag in device.store.tags() if device.store.get(tag)[2] == 0]
    lost = {
        "set back": keep(earlier[:], {SET_BACK: b"\1"}),
        "a backup restored": earlier,
        "head": keep(device.nvm, {head: b""}),
    }
    device = Device(device.handed, lost.get(loss))
    # Nothing tells a device of a restored backup, and a record knows only its latest runs.
    lessons = 6 if loss == "a backup restored" else 15
    for _ in range(lessons):
        anna = device.play(klass, 1, 30 // lessons)
        device.switch_on()
    device.read_into(klass)
    assert answers_in(klass) == {"Anna": 55}
    assert anna.get(JOURNEY) == (b"" if loss == "everything" else b"\4")


@pytest.mark.parametrize("chip", ["rp2040", "samd51"])
def test_a_cut_while_release_2s_records_move_over_loses_none(chip):
    def power_on(flash):
        board = Chip(flash)
        memory = Memory(Store(board), 2)
        tidy_records(board, memory)
        return books_in(memory)

    whole = Flash(chip, OLD_NVM, drive_kb=508)
    [book] = power_on(whole)
    assert sorted(book.records) == [7, 12]
    for cut in range(0, whole.changed, 1 + whole.changed // 200):
        flash = Flash(chip, OLD_NVM, drive_kb=508)
        flash.cut_after = cut
        with pytest.raises(PowerOff):
            power_on(flash)
        assert power_on(flash.copy()) == (book,)
