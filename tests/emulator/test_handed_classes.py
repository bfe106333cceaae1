"""Two handed classes and release 2's records, on the emulated Pico."""

import pytest

from classroom.classes.handing import FILE_NAME, handout
from classroom.classes.homework import progress, set_task
from classroom.records.reply import QUESTION
from mathmaze_core.pupils.life import SEATS_TAG

from ..classroom import devices
from ..classroom.classes.test_handing import a_busy_term
from ..classroom.records.test_losses import OLD_NVM
from .device import Device
from .pico import unavailable

pytestmark = pytest.mark.skipif(bool(unavailable()), reason=unavailable() or "")


def test_it_moves_old_records_over_drops_what_is_counted_and_counts_on():
    ours, theirs, old = (devices.a_class(title, 30) for title in ("2 б", "2a", "old"))
    before = devices.Device(handout(ours) + handout(theirs))
    for klass in (ours, theirs):
        a_busy_term(before, klass)
    before.read_into(ours)
    release_2 = devices.Store(devices.Board(None, ((0,), (1,)), bytearray(OLD_NVM), True))
    before.store.keep({tag: release_2.get(tag) for tag in release_2.tags()})
    before.store.keep({SEATS_TAG: before.handout(ours).seats(b"\36\2")})
    task = set_task(ours, "cards", 5, devices.DAY)
    files = {FILE_NAME: handout(ours, task=task) + handout(theirs)}
    with Device("resume", nvm=bytes(before.nvm), files=files, language="en") as device:
        device.answer(1)
        device.run(1000)
        device.ask("hand_over()")
        device.type(QUESTION.decode())
        text = device.run_until("mathmaze end", 5000) + device.run_until("\n")
    taken = devices.paste(ours, text)
    assert (taken.answers, progress(ours, task)[30]) == (1, 1)
    assert len(ours.visits) == 2 and ours.visits[0].life[:6] != ours.visits[1].life[:6]
    assert devices.paste(theirs, text).answers == 120
    assert devices.paste(old, text, untitled=True).answers == 8
