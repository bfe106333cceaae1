"""A power cut at every byte of a save that carries a pupil's record."""

import contextlib

import pytest

from classroom.records.reply import read_reply
from mathmaze_core.pupils.life import LIFE_TAG, PUPIL_TAG
from mathmaze_core.pupils.record import Record
from mathmaze_ui.board import Board
from mathmaze_ui.reply import reply_lines
from mathmaze_ui.store import Store
from simulator.desktop.desktop import PowerOff
from simulator.desktop.playtest import Playtest

from ..soak.flash import Flash


def store_on(flash):
    return Store(Board(None, ((0,), (1,)), flash, flash.chip == "rp2040"))


def sections(flash):
    store = store_on(flash)
    return {tag: store.get(tag) for tag in store.tags()}


def before_and_after_an_answer(chip, erasing):
    """An nvm with two pupils' answers in it, and the sections after one more."""
    flash = Flash(chip)
    play = Playtest(start="play", nvm=flash, flags={"pupils": (7, 12)}, win=20)
    play.board.nvm_appends = chip == "rp2040"
    play.machine.store.keep({200: bytes(3500)})
    for turn in range(20):
        before, erases = bytes(flash.bytes), flash.erases
        play.answer(1 + turn % 2)
        if turn > 1 and (flash.erases > erases) == erasing:
            return before, sections(flash)
    raise AssertionError("no such save")


@pytest.mark.parametrize(
    ("chip", "erasing"), [("rp2040", False), ("rp2040", True), ("samd51", True)]
)
def test_a_cut_leaves_a_record_as_it_was_or_as_it_became_or_lost(chip, erasing):
    image, after = before_and_after_an_answer(chip, erasing)
    before, cut, seen = sections(Flash(chip, image)), 0, []
    while True:
        flash = Flash(chip, image)
        flash.cut_after = cut
        with contextlib.suppress(PowerOff):
            store_on(flash).keep(after)
        left = sections(flash)
        # Only an erase can lose anything, and the game never parts from its record.
        assert left in (before, after) or (erasing and left.items() <= before.items())
        if left not in seen:
            seen.append(left)
            told = read_reply("\n".join(reply_lines(left.get))).records
            assert all(left[PUPIL_TAG + pupil] == data for pupil, data in told.items())
        if flash.cut_after is not None:
            break
        cut += 1
    assert (seen[0], seen[-1]) == (before, after) and ({} in seen) == erasing


def test_records_that_outlive_their_life_keep_their_stars_and_are_not_counted_again():
    play = Playtest(start="play", flags={"pupils": (7, 12)})
    play.answer(1)
    play.answer(2)
    starred = play.machine.store.get(PUPIL_TAG + 12) + b"\7"
    play.machine.store.keep({LIFE_TAG: b"", PUPIL_TAG + 12: starred})
    play = Playtest(start="resume", nvm=play.nvm)
    play.answer(1)
    records = read_reply("\n".join(reply_lines(play.machine.store.get))).records
    assert {pupil: Record(data).answers() for pupil, data in records.items()} == {7: 1, 12: 0}
    assert Record(records[12]).journey == b"\7"
