"""A child can play, whatever stands in the books or in a link whose checksum happens to fit."""

from binascii import crc32

from hypothesis import given, settings
from hypothesis import strategies as some

from classroom.classes.handing import handout
from mathmaze_core.saves.sections import JOURNEY, PRACTICE
from mathmaze_ui.records.markbook import Markbook
from tests.running import TOP

from ..devices import Device, a_class, a_game

EDITS = some.lists(
    some.tuples(some.integers(0, 60), some.integers(0, 3), some.binary(max_size=3)),
    min_size=1,
    max_size=3,
)
CLASS = a_class("2 б", 3)
HANDOUT = (TOP / "tests/fixtures/handout_format_1.bin").read_bytes()


def edited(data, edits):
    data = bytearray(data)
    for place, dropped, added in edits:
        place %= len(data) + 1
        data[place : place + dropped] = added
    return bytes(data)


def play_on(device):
    device.switch_on()
    register = device.register
    for handed in register.handed:
        number = handed.numbers()[0]
        markbook = Markbook(device, device.memory, handed.seats(bytes([number, 2])))
        game = a_game(level=markbook.level(device.memory.settings, True), win=1)
        before = register.record(handed, number).counts[0]
        device.answer(markbook, game)
        markbook.put(JOURNEY, b"\4")
        assert markbook.get(JOURNEY) and len(markbook.get(PRACTICE)) in (0, 5)
        assert register.record(handed, number).counts[0] >= min(before, 1)
    assert "mathmaze end" in device.text() and not register.is_full()
    register.clear_all()
    assert register.others() == []


@settings(max_examples=100)
@given(some.integers(0, 2), EDITS)
def test_any_page(page, edits):
    device = Device(handout(CLASS))
    device.answer(device.seat(CLASS, 1, 2), a_game(win=1))
    tag = device.store.tags()[page]
    device.store.keep({tag: edited(device.store.get(tag), edits)})
    play_on(device)


@settings(max_examples=100)
@given(EDITS)
def test_any_handout(edits):
    body = edited(HANDOUT[3:-4], edits)
    data = HANDOUT[:1] + (len(body) + 7).to_bytes(2, "little") + body
    play_on(Device(data + crc32(data).to_bytes(4, "little")))
