"""What the store keeps, on models of both chips."""

import random
from binascii import crc32

import pytest

from classroom.saves.save_file import blank
from mathmaze_core.saves.sections import GAME, SET_BACK
from mathmaze_ui.board import Board
from mathmaze_ui.saving.store import Store

from ..running import TOP
from ..soak.flash import Chip, Flash, held, sections_of

CHIPS = ["rp2040", "samd51"]


def record(format_, body):
    start = b"\xa7MZ" + bytes([format_]) + len(body).to_bytes(2, "little") + body
    return start + crc32(start).to_bytes(4, "little")


def played(chip, saves=60):
    flash = Flash(chip, drive_kb=508)
    store = Store(Chip(flash))
    for number in range(saves):
        store.keep({64 + number % 5: bytes([number]) * 100})
    return flash, store


@pytest.mark.parametrize("drive_kb", [None, 508])
@pytest.mark.parametrize("chip", CHIPS)
def test_any_run_of_writes_power_ons_and_computers_reads_back(chip, drive_kb):
    luck, flash, expected = random.Random(1), Flash(chip, drive_kb=drive_kb), {}
    board = Chip(flash)
    store = Store(board)
    for _ in range(400):
        board.plugged_in ^= luck.random() < 0.05
        store = Store(board) if luck.random() < 0.1 else store
        store.watch()
        size = luck.choice([0, 1, 40, 400, 400])
        sections = {
            luck.randrange(246, 256): luck.randbytes(size) for _ in range(luck.randrange(4))
        }
        store.keep(sections)
        expected = {tag: data for tag, data in (expected | sections).items() if data}
        assert held(flash) == expected == sections_of(store)


def test_only_a_changed_section_is_written_and_an_rp2040_seldom_erases():
    flash = Flash()
    store = Store(Chip(flash))
    for number in range(200):
        store.keep({4: bytes([number // 2]) * 90, 2: b"the same" * 100})
    assert (flash.writes, flash.erases) == (100, 3)


def test_what_cannot_fit_is_refused_and_the_rest_stays(capsys):
    flash = Flash()
    store = Store(Chip(flash))
    store.keep({64: b"a" * 3000})
    store.keep({65: b"b" * 1500})
    assert held(flash) == sections_of(store) == {64: b"a" * 3000}
    assert store.trouble == "full" and "full" in capsys.readouterr().out


def test_a_game_gives_way_to_an_answer():
    flash = Flash()
    store = Store(Chip(flash))
    store.keep({64: b"a" * 3600, GAME: b"g" * 400})
    store.keep({65: b"b" * 100})
    assert held(flash) == {64: b"a" * 3600, 65: b"b" * 100}


def test_with_no_nvm_it_holds_any_tag_and_size():
    store = Store(Board(None, ((0,), (1,)), None, True))
    store.keep({1000: b"a" * 9000, 2: b"b"})
    store.keep({2: b""})
    assert (sections_of(store), store.writes) == ({1000: b"a" * 9000}, 2)


def test_a_damaged_byte_gives_an_earlier_save_and_never_a_mixture():
    flash, states = Flash(), [{}]
    store = Store(Chip(flash))
    for tag in (64, 65, 66):
        store.keep({tag: b"12345"})
        states.append(sections_of(store))
    for place in range(54):
        for bit in (1, 128):
            copy = flash.copy()
            copy.bytes[place] ^= bit
            assert held(copy) == states[place // 18] | (
                {SET_BACK: b"\1"} if 18 <= place < 36 else {}
            )


@pytest.mark.parametrize("chip", CHIPS)
def test_release_2s_log_moves_over_whole(chip):
    torn = record(2, b"\x42\3\0cut")[:9] + b"\xff" * 4
    old = record(2, b"\x41\3\0old\2\1\0p") + torn + record(2, b"\x41\3\0new\2\0\0\x42\1\0b")
    flash = Flash(chip, old, drive_kb=508)
    assert held(flash) == {65: b"new", 66: b"b"}
    store = Store(Chip(flash))
    for number in range(50):
        store.keep({GAME: bytes([number]) * 100})
        assert held(flash) == {GAME: bytes([number]) * 100, 65: b"new", 66: b"b"}


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("where", ["nvm", "slot", "first line"])
def test_a_later_format_is_left_as_it_is_and_the_game_plays(chip, where, capsys):
    flash, _ = played(chip)
    later, file = record(4, b"anything"), flash.drive.offset
    if where == "nvm":
        flash.bytes[: len(later)] = later
    elif where == "slot":
        flash.drive.bytes[file + 4096 : file + 4096 + len(later)] = later
    else:
        flash.drive.bytes[file + 20] = ord("2")
    changed, board = flash.changed, Chip(flash)
    store = Store(board)
    store.keep({GAME: b"a game"})
    board.plugged_in = True
    store.watch()
    assert (sections_of(store), store.trouble) == ({GAME: b"a game"}, "newer")
    assert flash.changed == changed and "newer" in capsys.readouterr().out


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("copied", ["blank", "another's", "foreign", "none"])
def test_a_computer_may_do_anything_to_the_file(chip, copied):
    flash, store = played(chip)
    before = sections_of(store)
    Store(Chip(flash, plugged_in=True)).watch()
    other = Flash(chip, drive_kb=508)
    theirs = Store(Chip(other, chip_id=b"chip two"))
    for number in range(300):
        theirs.keep({64: bytes([number % 256]) * 3000})
    start, size = flash.drive.offset, flash.drive.size
    file = {
        "blank": blank(508),
        "another's": other.drive.bytes[start:][:size],
        "foreign": b"x" * size,
    }
    if copied in file:
        flash.drive.bytes[start : start + size] = file[copied]
    else:
        flash.drive = None
    store = Store(Chip(flash))
    assert sections_of(store) == before
    for number in range(50):
        store.keep({GAME: bytes([number]) * 100})
    assert held(flash) == before | {GAME: bytes([49]) * 100}
    assert copied != "foreign" or flash.drive.bytes[start:][:size] == file[copied]


@pytest.mark.parametrize("chip", CHIPS)
def test_the_drive_is_not_written_while_a_computer_has_it(chip):
    flash, _ = played(chip)
    board = Chip(flash, plugged_in=True)
    store = Store(board)
    store.watch()
    drive = bytes(flash.drive.bytes)
    for number in range(100):
        store.keep({GAME: bytes([number]) * 100})
    assert flash.drive.bytes == drive
    board.plugged_in = False
    store.keep({GAME: b"g" * 3000})
    assert flash.drive.bytes != drive


def test_a_samd51_block_that_only_looks_erased_loses_nothing():
    flash = Flash("samd51", drive_kb=508, offset=3584)
    store = Store(Chip(flash))
    for number in range(40):
        data = (b"\xff" * 600 + bytes([number]) * 300) if number < 20 else bytes([number]) * 900
        store.keep({64: data})
        assert held(flash) == {64: data}


def test_format_3_opens_as_it_was_written():
    """Every later release must open these bytes, in nvm and in a slot."""
    log = (TOP / "tests/fixtures/save_format_3.bin").read_bytes()
    assert held(Flash(data=log)) == {2: b"third", 4: b"second"}
    flash = Flash(drive_kb=508, offset=0)
    flash.drive.bytes[12288 : 12288 + len(log)] = log
    assert held(flash) == {2: b"first", 200: b"gone", SET_BACK: b"\1"}


@pytest.mark.parametrize("chip", CHIPS)
def test_one_loss_of_nvm_raises_one_alarm(chip):
    flash, store = played(chip)
    store.keep({70: b"x" * 3000})
    flash.bytes[:100] = bytes(100)
    store = Store(Chip(flash))
    assert store.get(SET_BACK)
    store.keep({SET_BACK: b""})
    assert SET_BACK not in held(flash) and held(flash)[70] == b"x" * 3000
