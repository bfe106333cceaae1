"""A power cut all through each kind of write, and ten years of them, on models of both chips."""

import pytest

from mathmaze_core.saves.sections import GAME, SET_BACK
from mathmaze_ui.saving.store import Store
from simulator.desktop.desktop import PowerOff

from ..running import TOP
from ..soak.flash import Chip, Flash, held, powered_on, sections_of

CHIPS = ["rp2040", "samd51"]
VERDICT = {GAME: b"game" * 25, 64: b"\xff" * 70}


def class_of(pupils):
    return {64 + pupil: bytes([pupil + 1]) * 57 for pupil in range(pupils)}


def cuts(flash, write):
    """What each cut leaves: at every byte of a short write, and at 60 places in a long one."""
    whole = flash.copy()
    write(whole)
    size, found = whole.changed - flash.changed, []
    for cut in range(0, size, 1 if size < 400 else size // 60 | 1):
        copy = flash.copy()
        copy.cut_after = cut
        with pytest.raises(PowerOff):
            write(copy)
        copy = copy.copy()
        assert not copy.drive or copy.drive.others() == flash.drive.others()
        after = held(copy)
        Store(Chip(copy)).keep({9: b"next"})
        assert held(copy) == after | {9: b"next"}
        found.append(after)
    return [*found, held(whole)]


def without_alarm(sections):
    return {tag: data for tag, data in sections.items() if tag != SET_BACK}


def just_before(chip, pupils, erasing, offset=1536):
    """A memory whose next verdict erases nvm, or does not."""
    flash = Flash(chip, drive_kb=508, offset=offset)
    store = Store(Chip(flash))
    store.keep(class_of(pupils))
    for number in range(600):
        store.keep({GAME: bytes([number % 256]) * 100})
        trial = flash.copy() if chip == "rp2040" or number < 30 or number > 245 else None
        if trial and number > 10:
            Store(Chip(trial)).keep(VERDICT)
            if (trial.erases > flash.erases) == erasing:
                return flash
    raise AssertionError("no such save")


@pytest.mark.parametrize(("pupils", "offset"), [(2, 0), (30, 3584), (60, 512)])
@pytest.mark.parametrize("erasing", [False, True])
@pytest.mark.parametrize("chip", CHIPS)
def test_a_cut_costs_at_most_the_last_verdict(chip, erasing, pupils, offset):
    flash = just_before(chip, pupils, erasing, offset)
    before = held(flash)
    found = cuts(flash, lambda copy: Store(Chip(copy)).keep(VERDICT))
    assert (found[0], found[-1]) == (before, before | VERDICT)
    assert all(without_alarm(each) in (before, before | VERDICT) for each in found)
    assert erasing or not any(SET_BACK in each for each in found)


@pytest.mark.parametrize("chip", CHIPS)
def test_a_cut_as_a_computer_comes_costs_nothing(chip):
    flash = just_before(chip, 30, erasing=True)
    found = cuts(flash, lambda copy: powered_on(copy, plugged_in=True))
    assert all(without_alarm(each) == held(flash) for each in found)


@pytest.mark.parametrize("chip", CHIPS)
def test_with_a_computer_a_cut_goes_back_no_further_than_its_coming_and_says_so(chip):
    flash = just_before(chip, 30, erasing=True)
    at_first = held(flash)
    store = powered_on(flash, plugged_in=True)
    for number in range(40):
        store.keep({65: bytes([number]) * 60})
    before, large = sections_of(store), {GAME: b"g" * 2200}
    found = cuts(flash, lambda copy: Store(Chip(copy, True, writable=False)).keep(large))
    lost = at_first | {SET_BACK: b"\1"}
    assert lost in found and all(each in (before, lost, before | large) for each in found)


@pytest.mark.parametrize("chip", CHIPS)
def test_with_no_save_file_a_cut_loses_all_or_nothing(chip):
    flash = Flash(chip)
    store = Store(Chip(flash))
    for sections in (class_of(30), {64: b"a" * 900}, {65: b"b" * 900}):
        store.keep(sections)
    before, large = sections_of(store), {64: b"c" * 900}
    found = cuts(flash, lambda copy: Store(Chip(copy)).keep(large))
    assert {} in found and all(each in (before, {}, before | large) for each in found)


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize(("name", "beyond"), [("race", b""), ("free", b"another program's")])
def test_a_cut_in_the_first_write_after_release_1_loses_nothing(chip, name, beyond):
    old = (TOP / f"tests/fixtures/format_1_{name}.bin").read_bytes().rstrip(b"\xff")
    flash = Flash(chip, (old * (1024 // len(old))).ljust(1024, b"\xff") + beyond, drive_kb=508)
    before = held(flash)
    found = cuts(flash, lambda copy: Store(Chip(copy)).keep({64: b"new"}))
    assert len(before) > 1 and found[-1] == before | {64: b"new"}
    assert all(without_alarm(each) in (before, found[-1]) for each in found)


def erases_in_ten_years(chip, drive_kb, pupils, saves=1000):
    """Of nvm and of the drive's most worn sector, at 200 saves and ten power-ons a day."""
    flash = Flash(chip, drive_kb=drive_kb)
    Store(Chip(flash)).keep(class_of(pupils))
    for number in range(saves):
        if number % 20 == 0:
            flash.drive.power_on()
            flash.drive.heap_has_room = True
            store = powered_on(flash)
            flash.drive.heap_has_room = False
        count = number.to_bytes(2, "little")
        store.keep({GAME: count * 50, 64 + number % pupils: count * 28})
    return [count * 730_000 // saves for count in (flash.erases, max(flash.drive.erases.values()))]


@pytest.mark.parametrize(
    ("chip", "drive_kb", "pupils"),
    [("rp2040", 508, 2), ("rp2040", 508, 40), ("rp2040", 508, 64), ("samd51", 2044, 64)],
)
def test_the_flash_lasts_ten_years(chip, drive_kb, pupils):
    nvm, drive = erases_in_ten_years(chip, drive_kb, pupils)
    print(nvm, drive)
    assert 0 < nvm < (100_000 if chip == "rp2040" else 5_000) and 0 < drive < 100_000
