"""A handheld has one D-pad, which the answerer holds. A computer has several within reach."""

from __future__ import annotations

from mathmaze_ui.board import MENU, P1

# The web page runs this too, where there is no pygame.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..desktop.keyboard import Edge


class Steering:
    def __init__(self) -> None:
        self._driver: str | int | None = None  # who took the path's first step
        self._called_on_pad: set[int] = set()
        self._refused: set[tuple[int, str | int]] = set()

    def allows(self, edge: Edge, app: Any, pad_each: bool) -> bool:
        """The game must have obeyed every earlier key."""
        key, pressed, hand = edge
        if key < P1 and not pressed:
            return (key, hand) not in self._refused
        if key < P1:
            self._refused.discard((key, hand))
            tracing = app.screen.phase == "trace"
            if tracing and not self._steers(hand, app.scene.referee.game, pad_each):
                self._refused.add((key, hand))
                return False
        elif pressed and key != MENU and app.screen.phase == "search":
            self._called_on_pad.discard(key - P1)
            if isinstance(hand, int):
                self._called_on_pad.add(key - P1)
        return True

    def _steers(self, hand: str | int, game: Any, pad_each: bool) -> bool:
        if pad_each and len(game.scores) > 1:
            player: int = game.answering
            if player in self._called_on_pad or isinstance(hand, int):
                return hand == player
        if not game.trace.path or self._driver is None:
            self._driver = hand
        return hand == self._driver
