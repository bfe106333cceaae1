"""The nvm log, on models of both chips, with a power cut at every byte."""

import random

import pytest

from mathmaze_ui.board import Board
from mathmaze_ui.store import Store
from simulator.desktop.desktop import PowerOff

from ..running import TOP
from ..soak.flash import Flash


def store(flash):
    return Store(Board(None, ((0,), (1,)), flash, flash.chip == "rp2040"))


def held(flash):
    kept = store(flash)
    return {tag: kept.get(tag) for tag in kept.tags()}


def cut_at_every_byte(flash, write):
    """The different things that are read back after a cut, in the order of the cuts."""
    found = []
    for cut in range(20000):
        copy = Flash(flash.chip, bytes(flash.bytes))
        copy.cut_after = cut
        try:
            write(copy)
        except PowerOff:
            after = held(copy)
            found += [after] * (after not in found)
            store(copy).keep({9: b"next"})
            assert held(copy) == after | {9: b"next"}
        else:
            return found + [held(copy)] * (held(copy) not in found)
    raise AssertionError("the write never ended")


def test_a_cut_while_appending_leaves_all_of_a_write_or_none():
    flash, new = Flash(), {1: b"new" * 30, 3: b"\xff" * 20}
    store(flash).keep({1: b"old", 2: b"stays"})
    found = cut_at_every_byte(flash, lambda copy: store(copy).keep(new))
    assert found == [{1: b"old", 2: b"stays"}, new | {2: b"stays"}]


@pytest.mark.parametrize(("chip", "earlier"), [("rp2040", 4), ("samd51", 2)])
def test_a_cut_while_erasing_may_lose_sections_but_never_changes_one(chip, earlier):
    flash = Flash(chip)
    for number in range(earlier):
        store(flash).keep({1: bytes([number]) * 1000, 2: b"stays"})
    old = held(flash)
    found = cut_at_every_byte(flash, lambda copy: store(copy).keep({1: b"new" * 30}))
    assert (found[0], found[-2:]) == (old, [{}, {1: b"new" * 30, 2: b"stays"}])
    assert all(part.items() <= old.items() for part in found[:-1])


@pytest.mark.parametrize("name", ["race", "practice", "free"])
@pytest.mark.parametrize("beyond", [b"", b"another program's bytes"])
def test_a_cut_at_any_byte_of_the_upgrade_loses_nothing(name, beyond):
    old = (TOP / f"tests/fixtures/format_1_{name}.bin").read_bytes().rstrip(b"\xff")
    full = (old * (1024 // len(old))).ljust(1024, b"\xff") + beyond
    upgraded = Flash(data=full)
    whole = held(upgraded)
    assert len(whole) > 1 and (upgraded.writes, upgraded.erases) == (1, 0)
    assert cut_at_every_byte(Flash(data=full), store) == [whole]


def test_only_a_changed_section_is_written_and_an_rp2040_seldom_erases():
    flash = Flash()
    kept = store(flash)
    for number in range(200):
        kept.keep({1: bytes([number // 2]) * 90, 2: b"the same" * 100})
    assert (flash.writes, flash.erases) == (100, 3)


@pytest.mark.parametrize("chip", ["rp2040", "samd51"])
def test_any_run_of_writes_reads_back(chip):
    luck, flash, expected = random.Random(1), Flash(chip), {}
    kept = store(flash)
    for _ in range(400):
        size = luck.choice([0, 1, 40, 300])
        sections = {luck.randrange(10): luck.randbytes(size) for _ in range(luck.randrange(4))}
        kept.keep(sections)
        expected = {tag: data for tag, data in (expected | sections).items() if data}
        assert held(flash) == expected == {tag: kept.get(tag) for tag in kept.tags()}


def test_what_cannot_fit_is_refused_and_the_rest_stays(capsys):
    flash = Flash()
    store(flash).keep({1: b"a" * 3000})
    store(flash).keep({2: b"b" * 1500})
    assert held(flash) == {1: b"a" * 3000} and "full" in capsys.readouterr().out


def test_a_damaged_byte_never_gives_other_bytes():
    flash = Flash()
    store(flash).keep({1: b"the only save"})
    for place in range(40):
        for bit in range(8):
            copy = Flash(data=bytes(flash.bytes))
            copy.bytes[place] ^= 1 << bit
            assert held(copy) == ({} if place < 26 else {1: b"the only save"})


@pytest.mark.parametrize(("earlier", "erases"), [({}, 4), ({64: b"a pupil" * 200}, 1)])
def test_a_small_heap_uses_only_the_start_unless_that_would_hide_records(earlier, erases):
    flash = Flash()
    store(flash).keep(earlier)
    board = Board(None, ((0,), (1,)), flash, True)
    board.heap = 100 * 1024
    kept = Store(board)
    for number in range(40):
        kept.keep({1: bytes([number]) * 90})
    assert (held(flash), flash.erases) == (earlier | {1: bytes([39]) * 90}, erases)
