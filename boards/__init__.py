"""One file a handheld. Only this package touches pins.

A board file imports its hardware inside `make()`, so the desktop can read its facts.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_ui.board import Board


def find() -> Board:
    """Sets up the handheld that this code runs on."""
    import board

    loaded = list(sys.modules)
    from .known import name_for

    try:
        from .built import NAME  # type: ignore[import-not-found]
    except ImportError:
        NAME = None  # noqa: N806
    name = name_for(board.board_id, NAME)
    made: Board = __import__("boards." + name, None, None, ["make"]).make()
    # The board's parts live on in the objects that were made from them.
    for module in list(sys.modules):
        if module not in loaded and module.startswith("boards."):
            del sys.modules[module]
            globals().pop(module[7:], None)
    return made
