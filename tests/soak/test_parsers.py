import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from mathmaze_core.pupils.life import LIFE_TAG, PUPIL_TAG

from .targets import TARGETS

EDITS = some.lists(some.tuples(some.integers(0, 200), some.integers(0, 2), some.binary(max_size=3)))


@pytest.mark.parametrize("name", TARGETS)
@settings(max_examples=400)
@given(which=some.integers(0, 9), edits=EDITS)
def test_a_parser_takes_or_refuses_any_edit_of_a_good_input(name, which, edits):
    target, inputs = TARGETS[name]
    data = bytearray(inputs[which % len(inputs)])
    for place, dropped, added in edits[:4]:
        place %= len(data) + 1
        data[place : place + dropped] = added
    target(bytes(data))


@pytest.mark.parametrize(
    ("tag", "section"),
    [(PUPIL_TAG + 1, b"\1"), (PUPIL_TAG + 1, bytes(24) + b"\x80\x08"), (LIFE_TAG, b"\xff" * 9)],
)
def test_a_class_that_no_handheld_wrote_still_plays(tag, section):
    sections = {PUPIL_TAG + 1: bytes(25), LIFE_TAG: bytes(9)} | {tag: section}
    data = b"".join(bytes([tag, len(data), 0]) + data for tag, data in sections.items())
    TARGETS["save"][0](b"\2" + data)
