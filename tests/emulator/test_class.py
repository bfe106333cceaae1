"""A class of forty on the emulated Pico."""

import random

import pytest

from mathmaze.reply import QUESTION, read_reply
from mathmaze_core.pupils.life import LIFE_TAG, MOST_PUPILS, PUPIL_TAG, next_run
from mathmaze_core.pupils.record import COUNTERS, Record
from mathmaze_ui.board import Board
from mathmaze_ui.store import AREA, Store

from .device import RACE_HEAP, Device
from .pico import unavailable

pytestmark = pytest.mark.skipif(bool(unavailable()), reason=unavailable() or "")


def a_full_class():
    """The sections of forty records as large as they get, and an nvm that holds them."""
    luck, life, nvm = random.Random(1), b"", bytearray(b"\xff" * AREA)
    for _ in range(200):
        life = next_run(life, luck.randbytes(8))
    sections = {LIFE_TAG: life}
    for pupil in range(1, MOST_PUPILS + 1):
        record = Record()
        record.numbers[:COUNTERS] = [luck.randrange(128, 2000) for _ in range(COUNTERS)]
        record.numbers[COUNTERS:] = [200, 200, 2, 2 + 6 + 24, 200]
        record.journey = bytes([124] * 20)
        sections[PUPIL_TAG + pupil] = record.packed()
    Store(Board(None, ((0,), (1,)), nvm, True)).keep(sections)
    return sections, bytes(nvm)


def read(device):
    device.type(QUESTION.decode())
    return read_reply(device.run_until("mathmaze end", 2000) + device.run_until("\n"))


def test_a_race_answers_its_console_while_a_child_traces():
    sections, nvm = a_full_class()
    with Device("play", heap=RACE_HEAP, nvm=nvm, language="en", code=7) as device:
        device.until("search")
        idle = "[gc.mem_alloc(), plain_asked(), plain_asked(), gc.mem_alloc()]"
        before, _, _, after = device.ask(idle)
        assert before == after
        device.ask("hand_over()")
        device.press("p1")
        device.paints()
        for key, after_ms in (("up", 60), ("left", 200)):
            device.set_key(key, True, after_ms=after_ms)
            device.set_key(key, False, after_ms=after_ms + 40)
        asked_at = device.now
        reply = read(device)
        assert any(paint.changed_pixels and paint.start_ms > asked_at for paint in device.paints())
        assert reply.life == sections.pop(LIFE_TAG)
        assert reply.records == {tag - PUPIL_TAG: data for tag, data in sections.items()}
