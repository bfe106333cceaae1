"""A class of forty on the emulated Pico."""

import pytest

from classroom.records.reply import QUESTION, read_reply
from mathmaze_core.maze.dealer import Dealer
from mathmaze_core.maze.ways import ways
from mathmaze_core.pupils.answer import RIGHT, SIGN
from mathmaze_core.pupils.record import Record
from simulator.desktop.playtest import keys_for

from .device import RACE_HEAP, Device
from .full_class import a_full_class
from .pico import unavailable

pytestmark = pytest.mark.skipif(bool(unavailable()), reason=unavailable() or "")


def read(device):
    device.type(QUESTION.decode())
    (book,) = read_reply(device.run_until("mathmaze end", 3000) + device.run_until("\n")).books
    return book.records


def test_a_race_answers_its_console_while_a_child_traces():
    records, nvm = a_full_class()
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
        assert reply == {pupil: record.packed() for pupil, record in records.items()}


def test_a_class_of_forty_races_and_the_teacher_looks_through_every_page():
    earlier, nvm = a_full_class()
    settings = {"language": "uk", "code": 7, "win": 1, "class_size": 40, "passcode": "1000"}
    with Device("play", nvm=nvm, lock=1, aids=1, **settings) as device:
        device.until("register")
        device.press("up", "right", "p1", "down", "p2", then=500)
        device.answer(2, right=False)
        device.answer(1)
        device.until("over")
        device.run(1000)
        device.press("menu", then=900)
        device.choose("teacher")
        device.until("passcode")
        device.press("up", "p1", "p1", then=900)
        assert device.phase == "records"
        device.press("up", "up", then=700)
        device.press("p1", "right", "p1", then=1200)
        assert device.phase == "setup"
        device.ask("hand_over()")
        records = read(device)
    for pupil, outcome in ((37, RIGHT), (1, SIGN)):
        before, after = earlier[pupil], Record(records[pupil])
        assert after.answers() - before.answers() == 1
        assert after.counts[outcome] - before.counts[outcome] == 1


def test_the_projector_counts_the_ways_of_the_largest_level():
    with Device("play", language="bg", mode="show", code=7, level=4, aids=1) as device:
        device.until("show")
        device.press("right", "right", "left", then=300)
        device.run(1500)
        device.press("p1", then=300)
        dealer = Dealer(7, 4, "full", 5)
        dealer.deal()
        dealer.deal()
        assert device.game("ways()") == ways(
            dealer.grid, dealer.limits(), dealer.target, dealer.card
        )
        keys = keys_for(device.game("way()"), "p1")
        device.press("up", then=500)
        device.press(*keys, "p1")
        device.run(300)
        assert device.phase == "right"
        device.until("show")
