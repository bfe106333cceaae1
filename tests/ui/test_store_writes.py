"""Where each write goes, and what the store does when one fails."""

import io

import pytest

from classroom.saves.save_file import blank
from mathmaze_core.saves.log import AREA, section
from mathmaze_core.saves.save_file import slots_in, start_of
from mathmaze_core.saves.sections import GAME, SET_BACK
from mathmaze_ui.board import Board
from mathmaze_ui.saving.store import Store

from ..soak.drive_flash import SaveFile
from ..soak.flash import Chip, Flash, held, powered_on, sections_of
from .test_store import CHIPS, played, record


def in_nvm(flash):
    return held(Flash(flash.chip, bytes(flash.bytes)))


def in_file(flash):
    wiped = flash.copy()
    wiped.bytes[:] = b"\xff" * len(wiped)
    return {tag: data for tag, data in held(wiped).items() if tag != SET_BACK}


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("saves", [1, 60])
@pytest.mark.parametrize("restarts", [False, True])
def test_a_computer_finds_all_in_both_places_and_its_next_visit_writes_nothing(
    chip, saves, restarts
):
    flash, store = played(chip, saves)
    store = Store(Chip(flash)) if restarts else store
    store._board.plugged_in = True
    file = store._save.file
    store.watch()
    assert file.closed and in_nvm(flash) == in_file(flash) == sections_of(store)
    changed = flash.changed
    powered_on(flash, plugged_in=True)
    assert flash.changed == changed


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("writable", [False, True])
def test_an_answer_as_a_computer_comes_is_in_nvm(chip, writable):
    flash, _ = played(chip)
    powered_on(flash, plugged_in=True)
    store = Store(Chip(flash, plugged_in=True, writable=writable))
    store.keep({70: b"new"})
    assert in_nvm(flash) == sections_of(store) and store.get(70)


def test_what_only_a_read_only_file_has_is_brought_into_nvm_for_a_computer():
    flash, store = played("samd51")
    powered_on(flash, plugged_in=True, writable=False)
    assert in_nvm(flash) == sections_of(store)


@pytest.mark.parametrize(("chip", "writes"), [("rp2040", False), ("samd51", True)])
def test_only_a_samd51_writes_at_power_on_and_no_chip_while_idle(chip, writes):
    flash, _ = played(chip)
    changed, store = flash.changed, powered_on(flash.copy())
    flash = store._board.nvm
    assert (flash.changed > changed) == writes and store.trouble == ""
    changed = flash.changed
    store.watch()
    assert flash.changed == changed


@pytest.mark.parametrize(("size", "erases"), [(1000, 5), (3000, 3)])
def test_a_nearly_full_nvm_is_erased_only_for_every_tenth_save(size, erases):
    flash = Flash(drive_kb=508)
    store = Store(Chip(flash))
    for number in range(22):
        store.keep({64: bytes([number]) * size})
    assert flash.erases == erases


@pytest.mark.parametrize("chip", CHIPS)
def test_a_save_may_fill_the_area_exactly_and_a_full_one_recovers(chip):
    store, most = Store(Chip(flash := Flash(chip))), AREA - 6 - (3 + 4 + 8) - 3 - 4
    store.keep({64: bytes(100)})
    for size, trouble in ((most + 1, "full"), (most, "")):
        store.keep({64: bytes(size)})
        assert store.trouble == trouble
    assert held(flash) == {64: bytes(most)}


@pytest.mark.parametrize("size", [256, 247])
def test_a_length_or_a_place_of_256_is_not_taken_for_none(size):
    Store(Chip(flash := Flash())).keep({64: bytes(size), 65: b"x"})
    assert held(flash) == {64: bytes(size), 65: b"x"}


def test_a_section_that_is_removed_in_a_whole_write_stays_away():
    store = Store(Chip(Flash("samd51", drive_kb=508)))
    store.keep({0: b"a", 64: b"b"})
    store.keep({0: b""})
    assert sections_of(store) == {64: b"b"}


def test_after_a_write_that_fails_halfway_the_next_one_brings_all(monkeypatch, capsys):
    def halfway(flash, where, data):
        flash.bytes[where.start : where.start + 5] = data[:5]
        raise OSError("worn out")

    store = Store(Chip(flash := Flash(drive_kb=508)))
    store.keep({64: b"a", 66: b"c"})
    with monkeypatch.context() as patch:
        patch.setattr(Flash, "__setitem__", halfway)
        store.keep({65: b"b", 66: b""})
    assert store.tags() == [64, 65] and "worn out" in capsys.readouterr().out
    store.keep({GAME: b"g"})
    assert held(flash) == in_file(flash) == {GAME: b"g", 64: b"a", 65: b"b"}


def test_a_file_that_does_not_keep_what_is_written_is_not_believed(monkeypatch):
    flash, store = played("samd51")
    monkeypatch.setattr(SaveFile, "write", lambda *_: None)
    store.keep({70: b"new"})
    assert held(flash) == sections_of(store) and store.get(70)


def test_a_whole_slot_without_its_stamp_does_not_hide_later_saves():
    flash, store = played("samd51", 3)
    forged, at = record(3, section(9, b"\xee" * 4 + b"chip one")), flash.drive.offset + start_of(7)
    flash.drive.bytes[at : at + len(forged)] = forged
    assert held(flash) == sections_of(store)


def test_damage_to_the_first_entry_is_a_loss_even_if_later_ones_are_whole():
    entries = [record(2, section(tag, b"x")) for tag in (64, 65, 66)]
    flash = Flash(data=b"\0" + b"".join(entries)[1:])
    assert held(flash) == {65: b"x", 66: b"x", SET_BACK: b"\1"}


def test_an_nvm_that_is_too_small_is_left_alone():
    Store(Board(None, ((0,), (1,)), nvm := bytearray(256), True)).keep({64: b"a"})
    assert nvm == bytes(256)


def test_a_later_save_of_another_chip_is_not_ours():
    flash, _ = played("samd51", 3)
    assert Store(Chip(flash, chip_id=b"chip two")).tags() == [64]


@pytest.mark.parametrize(("chip", "junk"), [("samd51", b"\xff"), ("rp2040", b"\0")])
def test_a_write_that_would_erase_goes_to_the_file_first(chip, junk):
    flash, _ = played(chip, 1)
    flash.bytes[400:401] = junk
    Store(Chip(flash)).keep({70: bytes(300)})
    assert 70 in in_file(flash)


@pytest.mark.parametrize(("slots", "used"), [(1, 0), (2, 2)])
def test_one_slot_alone_is_no_save_file(slots, used):
    assert slots_in(io.BytesIO(blank(508)[: start_of(slots)])) == used


def test_a_file_that_cannot_be_written_leaves_the_save_to_nvm():
    flash, _ = played("samd51")
    Store(Chip(flash, writable=False)).keep({70: b"new"})
    assert in_nvm(flash)[70] == b"new"
