"""Whose big buttons a host shows beside the screen."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def sides(app: Any) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The players, from 0, on the left and on the right, top one first, as their seats are."""
    screen, players = getattr(app, "screen", None), 1
    if screen and screen.in_game:
        rules = app.scene.referee.game.rules
        players = rules.players - (rules.robot is not None)
    elif screen and app.scene.settings.matters("players"):
        players = app.scene.settings.players()
    if players == 1:
        return (0,), (0,)  # for either hand
    left, right = (tuple(seat for seat in side if seat < players) for side in app.board.seats)
    # A handheld may have all its buttons on one side, but children share a whiteboard from both.
    if not (left and right):
        return tuple(range(0, players, 2)), tuple(range(1, players, 2))
    return left, right
