"""One module a screen, loaded when it is first needed and dropped when its time is over."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .screen import Screen

# The screens of a round. They share one table, and stay loaded so that they come at once.
AT_TABLE = ("countdown", "search", "trace", "robot", "right", "wrong", "answer", "pause")

_PASSING = (
    "mathmaze_core.restore mathmaze_core.settings_file mathmaze_core.settings_lines"
    + " boards.wiring adafruit_displayio_layout.layouts.grid_layout"
    + " .oops .views.page .views.rows .views.summary .screens.notice .screens.language"
    + " .screens.title .screens.setup .screens.code .screens.tutorial .screens.winner"
)


def load(name: str) -> type[Screen]:
    module = sys.modules.get("mathmaze_ui.screens." + name)
    if module is None:
        module = __import__("mathmaze_ui.screens." + name, None, None, ["_"])
    screen: type[Screen] = module.SCREEN
    return screen


def make_room() -> None:
    """Forgets the modules that only start-up and the menus use, and collects the heap."""
    for name in _PASSING.split():
        name = "mathmaze_ui" + name if name[0] == "." else name
        if name in sys.modules:
            del sys.modules[name]
            package, module = name.rsplit(".", 1)
            if hasattr(sys.modules[package], module):
                delattr(sys.modules[package], module)
    gc.collect()
