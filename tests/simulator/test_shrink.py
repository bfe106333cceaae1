import pytest

from mathmaze.drive.bundle import bundle
from mathmaze.drive.shrink import shrink
from mathmaze.drive.strip import strip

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
    shrunk = shrink({"a.marks": "TICK = 3", "a.grid": "OFF = -1\nstep = OFF", "a.user": user})
    assert shrunk == {
        "a.grid": "step = -1",
        "a.user": "from .grid import step\nx = (3, (-1) ** 2, step)",
    }


def test_short_names_change_no_behaviour():
    source = """
a = 5
class Base:
    def __init__(self, first, named=0):
        self._sum = first + named + a
    def total(self):
        return self._sum
class Child(Base):
    def __init__(self, number):
        super().__init__(number, named=10)
        self._other = [number * each for each in range(3)]
    def _both(self):
        return self.total(), self._other
result = Child(2)._both()
"""
    shrunk, names = shrink({"m": source})["m"], {}
    exec(shrunk, names)
    assert names["result"] == (17, [0, 2, 4])
    assert "number" not in shrunk and "_other" not in shrunk


def test_a_bundle_takes_its_last_modules_name_and_others_are_pointed_at_it():
    bundled = bundle(
        {
            "mathmaze_core.maze.dealer": "from .solver import solve\ndeal = solve",
            "mathmaze_core.maze.solver": "solve = 1",
            "mathmaze_core.play.coach": "from ..maze.solver import solve",
        }
    )
    assert bundled == {
        "mathmaze_core.maze.dealer": "solve = 1\ndeal = solve\n",
        "mathmaze_core.play.coach": "from mathmaze_core.maze.dealer import solve\n",
    }


def test_a_name_that_two_bundled_modules_define_stops_the_build():
    with pytest.raises(ValueError, match="both define _left"):
        bundle(
            {
                "mathmaze_core.maze.solver": "_left = 1",
                "mathmaze_core.maze.dealer": "def _left(): pass",
            }
        )
