import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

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
