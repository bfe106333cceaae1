import random

import pytest

from mathmaze_core.pupils.life import LIFE_TAG, PUPIL_TAG

from .targets import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_a_parser_takes_or_refuses_any_edit_of_a_good_input(name):
    (target, inputs), luck = TARGETS[name], random.Random(name)
    for trial in range(400):
        data = bytearray(inputs[trial % len(inputs)])
        for _ in range(luck.randint(1, 4) * (trial >= len(inputs))):
            place = luck.randint(0, len(data))
            added = luck.choices(luck.choice((inputs[0], b"\0\1\x7f\x80\xff", range(256))), k=3)
            data[place : place + luck.randint(0, 2)] = added[: luck.randint(0, 3)]
        target(bytes(data))


@pytest.mark.parametrize(
    ("tag", "section"),
    [(PUPIL_TAG + 1, b"\1"), (PUPIL_TAG + 1, bytes(24) + b"\x80\x08"), (LIFE_TAG, b"\xff" * 9)],
)
def test_a_class_that_no_handheld_wrote_still_plays(tag, section):
    sections = {PUPIL_TAG + 1: bytes(25), LIFE_TAG: bytes(9)} | {tag: section}
    data = b"".join(bytes([tag, len(data), 0]) + data for tag, data in sections.items())
    TARGETS["save"][0](b"\2" + data)
