"""After a cut has cost something, the report still counts every later answer."""

import contextlib

import pytest

from classroom.classes.handing import handout
from simulator.desktop.desktop import PowerOff

from ..classroom.devices import Device, a_class, answers_in
from ..soak.flash import Flash


class OnACable(Device):
    plugged_in = False

    def open_save_file(self):
        return self.nvm.open_save_file()

    def has_computer(self):
        return self.plugged_in


@pytest.mark.parametrize("cut", [100, 4096, 4096 + 100])
@pytest.mark.parametrize("drive_kb", [None, 508])
def test_thirty_answers_after_a_cut_in_a_compaction_add_thirty(drive_kb, cut):
    klass, flash = a_class("2b", "Ana"), Flash(drive_kb=drive_kb)
    device = OnACable(handout(klass), flash)
    device.play(klass, 1, answers=5)
    device.plugged_in = True
    device.store.watch()
    device.play(klass, 1, answers=20)
    device.read_into(klass)
    device.store.keep({15: bytes(3000)[: 4096 - 40 - len(flash.bytes.rstrip(b"\xff"))]})
    flash.cut_after, erases = cut, flash.erases
    with contextlib.suppress(PowerOff):
        device.store.keep({15: b"x" * 1500})
    assert flash.cut_after is None and flash.erases == erases + 1
    for _ in range(3):
        device.switch_on()
        device.play(klass, 1, answers=10)
    device.read_into(klass)
    assert answers_in(klass) == {"Ana": 55}
