import re

import pytest

from tools.deploy.compiling.bundle import bundle
from tools.deploy.compiling.joining import homes
from tools.deploy.compiling.program import program
from tools.deploy.compiling.shrink import Constants
from tools.deploy.compiling.strip import strip

TYPED = '''"""A module."""
from __future__ import annotations
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any
class Card:
    size: int
    def turn(self, times: int = 1) -> Any:  # a comment
        """Nothing but words."""
    text: str = "    # kept"
'''


def test_strip():
    assert strip(TYPED) == "class Card:\n def turn(self, times=1):\n  pass\n text = '    # kept'\n"


def test_no_f_string_reaches_a_device():
    stripped = strip("""a: str = f"{{{'x'.upper()!r:>{2 + 3}}"\nb = f'{a}'""")
    assert stripped == "a = '{{{!r:>{}}'.format('x'.upper(), 2 + 3)\nb = '{}'.format(a)\n"


def test_numbers_are_inlined_across_modules_and_an_emptied_module_goes():
    user = "from . import marks\nfrom .grid import OFF, step\nx = (marks.TICK, OFF ** 2, step)"
    sources = {"a.marks": "TICK = 3", "a.grid": "OFF = -1\nstep = OFF", "a.user": user}
    constants = Constants(sources)
    assert {name: constants.inlined(source, name) for name, source in sources.items()} == {
        "a.marks": "",
        "a.grid": "step = -1\n",
        "a.user": "from .grid import step\nx = (3, (-1) ** 2, step)\n",
    }
    assert constants.emptied == {"a.marks"}


def test_a_private_literal_is_inlined_wherever_it_stands():
    source = "def f():\n return _B\n_N = 2\n_A = ('x', _N)\n_B = (_A, b'y')\n_LIST = [1]"
    built = Constants({"m": source}).inlined(source, "m")
    assert built == "def f():\n return (('x', 2), b'y')\n_LIST = [1]\n"


def test_private_fields_mean_what_they_meant():
    source = """
class Base:
    _n = 0
    def __init__(self):
        self._timed = True
        self._n += 1
class Child(Base):
    def __init__(self):
        super().__init__()
        self._timed = False
result = Child().__dict__
"""
    names = {}
    exec(program().relinked(source, "mine"), names)
    assert names["result"] == {"_timed": False, "_n": 1}


SCENES = {
    "mathmaze_ui.main": "from .keys import read",
    "mathmaze_ui.keys": "read = 1",
    "mathmaze_ui.grid": "from .keys import read",
    "mathmaze_ui.list": "rows = 1",
    "mathmaze_ui.a.scene": "from ..grid import read\nSCENE = 1",
    "mathmaze_ui.a.pause": "from ..grid import read\nfrom ..list import rows\nSCREEN = 1",
    "mathmaze_ui.b.title": "def late():\n from ..list import rows\nSCREEN = 1",
}


def test_modules_are_joined_only_if_they_always_load_together():
    moved = {name: home for name, home in homes(SCENES, set()).items() if name != home}
    assert moved == {
        "mathmaze_ui.keys": "mathmaze_ui.main",
        "mathmaze_ui.grid": "mathmaze_ui.a.scene",
    }


def test_the_rounds_small_modules_go_with_the_loop_and_only_scenes_keep_their_folders():
    large = "\nx = 1" * 400
    sources = {
        "mathmaze_ui.main": "x = 1",
        "mathmaze_ui.views.small": "x = 1",
        "mathmaze_ui.views.large": large,
        "mathmaze_ui.views.twin": large,
        "mathmaze_ui.other.twin": large,
        "mathmaze_ui.round.scene": "from ..views import small, large, twin\nSCENE = 1",
        "mathmaze_ui.a.scene": "from ..views import large\nfrom ..other import twin\nSCENE = 1",
        "mathmaze_ui.b.scene": "from ..views import small\nfrom ..other import twin\nSCENE = 1",
        "mathmaze_ui.c.scene": "from ..views import twin\nSCENE = 1",
    }
    assert {name: home for name, home in homes(sources, set()).items() if name != home} == {
        "mathmaze_ui.views.small": "mathmaze_ui.main",
        "mathmaze_ui.views.large": "mathmaze_ui.large",
    }


def test_imports_are_pointed_at_the_joined_module():
    sources = {
        "a.solver": "solve = 1",
        "a.dealer": "from .solver import solve, solve as work",
        "a.coach": "from .solver import solve",
    }
    assert bundle(sources, {"a.solver": "a.dealer", "a.dealer": "a.dealer"}) == {
        "a.dealer": "solve = 1\nwork = solve\n",
        "a.coach": "from a.dealer import solve\n",
    }


@pytest.mark.parametrize("clash", ["def left(): pass", "from os import left", "max = 1"])
def test_a_name_with_two_meanings_in_a_joined_module_stops_the_build(clash):
    with pytest.raises(ValueError, match="a.dealer is joined into a.dealer, where"):
        bundle(
            {"a.one": "left = 1", "a.dealer": clash}, {"a.one": "a.dealer", "a.dealer": "a.dealer"}
        )


def test_a_drive_assigns_several_values_without_making_a_tuple():
    sources = program().modules_for("pico_lcd").values()
    lines = [line for source in sources for line in source.splitlines()]
    assert any(re.fullmatch(r" *\w+, \w+ = self\.\w+, self\.\w+", line) for line in lines)
    assert not [line for line in lines if re.fullmatch(r" *\w+, \w+ = \([^()]+, [^()]+\)", line)]
    assert strip("a, b = (1, 2) if c else (3, 4)") == "a, b = (1, 2) if c else (3, 4)\n"
