"""Loads code when it is needed, and forgets it when its time is over.

Code is most of what fills the heap. docs/architecture.md has the reasons for this order.
"""

from __future__ import annotations

import gc
import sys

from displayio import Group

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from .screens.screen import Screen

_CORE = "mathmaze_core."
_UI = "mathmaze_ui."
# What a round needs, each after what it imports. It stays, so that a round never waits.
_ROUND_CORE = "maze.dealer play.game"
_ROUND_UI = (
    "views.bar screens.at_table screens.search screens.trace screens.pause screens.wrong"
    + " screens.right screens.answer screens.countdown"
)
_FOR_A_LIST = (
    "adafruit_display_text",
    "adafruit_display_text.label",
    "adafruit_displayio_layout.layouts.grid_layout",
)
# What only start-up and the menus need.
_PASSING = (
    "reader restore restore_game file lines power_on oops labels page rows"
    + " summary notice language title setup code tutorial winner"
)


def _load(name: str) -> ModuleType:
    if name not in sys.modules:
        # Code that lands among garbage leaves the free heap in crumbs.
        gc.collect()
        __import__(name)
    return sys.modules[name]


def screen(name: str) -> type[Screen]:
    if name in ("setup", "language"):
        # The largest files first, while there is most room to compile them.
        for library in _FOR_A_LIST:
            _load(library)
    found: type[Screen] = _load(_UI + "screens." + name).SCREEN
    return found


def _for_a_round() -> list[str]:
    core = [_CORE + name for name in _ROUND_CORE.split()]
    return core + [_UI + name for name in _ROUND_UI.split()]


def load_ahead() -> bool:
    """Loads one more module that a round needs. Returns whether there was one."""
    for name in _for_a_round():
        if name not in sys.modules:
            _load(name)
            return True
    return False


def make_room(keep_round: bool = True) -> None:
    """Forgets what the next screen may not need, and collects the heap."""
    passing = _PASSING.split()
    unneeded = [] if keep_round else _for_a_round() + [_UI + "screens.robot", _CORE + "play.robot"]
    for name in list(sys.modules):
        package, _, module = name.rpartition(".")
        ours = package.startswith(_UI[:-1]) or package.startswith(_CORE)
        # A board's parts live on in the objects that were made from them.
        others = package == "boards" or name.startswith("adafruit_display")
        if (ours and module in passing) or others or name in unneeded:
            del sys.modules[name]
            if hasattr(sys.modules.get(package), module):
                delattr(sys.modules[package], module)
    gc.collect()


def take_apart(thing: object) -> None:
    """A stale word on the C stack can keep an object alive. This leaves it nothing to hold."""
    for name in list(thing.__dict__):
        setattr(thing, name, None)


def empty(group: Group) -> None:
    """The same, for the groups within a group."""
    groups = [group]
    while groups:
        group = groups.pop()
        while len(group):
            part = group.pop()
            if isinstance(part, Group):
                groups.append(part)
