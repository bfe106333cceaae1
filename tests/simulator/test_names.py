"""The list of names that a handheld takes at power-on."""

import pytest

from mathmaze import handhelds
from mathmaze.drive.compiler import compiled
from mathmaze.drive.contents import files_for
from mathmaze.drive.names import names_in, names_module


def interned(mpy):
    """The names in a compiled module's table, but for those that every firmware has."""
    at = 4

    def number():
        nonlocal at
        value = 0
        while True:
            value, at = value << 7 | mpy[at] & 127, at + 1
            if mpy[at - 1] < 128:
                return value

    count, _, names = number(), number(), []
    for _ in range(count):
        length = number()
        if not length & 1:
            names.append(mpy[at : at + length // 2].decode())
            at += length // 2 + 1
    return set(names)


@pytest.fixture(scope="module")
def tables():
    drive = compiled(files_for(handhelds.named("pico_diy")))
    return {path: interned(data) for path, data in drive.items() if path.endswith(".mpy")}


def test_hardly_a_name_of_the_compiled_drive_is_left_out(tables):
    left_out = set().union(*tables.values()) - tables["lib/mathmaze_ui/names.mpy"]
    # Each file's own path is interned too. The firmware's own names make room for 250 of both.
    assert len(left_out) + len(tables) < 250


def test_the_names_fit_the_pools_that_the_heap_was_measured_with(tables):
    assert 1000 < len(tables["lib/mathmaze_ui/names.mpy"]) < 2540


@pytest.mark.parametrize(("count", "listed"), [(1260, 1260), (1261, 1660), (2600, 2940)])
def test_a_list_that_nearly_fills_a_pool_opens_the_next(count, listed):
    source = "\n".join(f"name{number} = 0" for number in range(count))
    assert len(set(names_in(names_module({"game": source}))) - {"_"}) == listed
