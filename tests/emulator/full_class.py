"""Pupils' records that take much of the room there is."""

import random

from classroom.classes.handing import FILE_NAME, handout
from classroom.records.simulated import SimulatedHandheld
from mathmaze_core.pupils.life import MOST_PUPILS
from mathmaze_core.pupils.record import BY_LEVEL, Record
from mathmaze_core.saves.log import AREA
from mathmaze_core.saves.sections import JOURNEY
from mathmaze_ui.board import Board
from mathmaze_ui.saving.store import Store

from ..classroom import devices
from ..classroom.classes.test_handing import a_busy_term
from ..soak.flash import sections_of


def a_full_class(pupils=MOST_PUPILS):
    """Their records by number, and an nvm that holds them."""
    luck, records, nvm = random.Random(1), {}, bytearray(b"\xff" * AREA)
    handheld = SimulatedHandheld(luck)
    for _ in range(200):
        handheld.switch_on()
    for pupil in range(1, pupils + 1):
        record = records[pupil] = Record()
        record.counts[:BY_LEVEL] = [luck.randrange(128, 2000) for _ in range(BY_LEVEL)]
        record.notes = [200, 200, 2, 0, 0, 2 + 6 + 24, 200]
        record.own[JOURNEY] = bytes([124] * 20)
        handheld.keep(pupil, record)
    Store(Board(None, ((0,), (1,)), nvm, True)).keep(sections_of(handheld.sections))
    return records, bytes(nvm)


def two_busy_classes():
    """The files that hand a handheld two classes of thirty, and its nvm after a term."""
    classes = [devices.a_class(title, 30) for title in ("2 б", "2a")]
    device = devices.Device(b"".join(map(handout, classes)))
    for klass in classes:
        a_busy_term(device, klass)
    return {FILE_NAME: device.handed}, bytes(device.nvm)
