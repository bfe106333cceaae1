"""One file a handheld. Only this package touches pins.

A board file imports its hardware inside `make()`, so the desktop can read its facts.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_ui.board import Board


def find() -> Board:
    """Sets up the handheld that this code runs on."""
    import board

    from .known import name_for

    try:
        from .built import NAME  # type: ignore[import-not-found]
    except ImportError:
        NAME = None  # noqa: N806
    name = name_for(board.board_id, NAME)
    made: Board = __import__("boards." + name, None, None, ["make"]).make()
    return made
