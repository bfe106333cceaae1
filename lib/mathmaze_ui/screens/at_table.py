"""What the screens of a round share."""

from __future__ import annotations

from ..board import P1
from ..views.table import Table
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_WIND_MS = 40


class AtTable(Screen):
    in_game = True
    dim_after_ms = 300000  # children who think do not press anything

    def __init__(self, app: App) -> None:
        game = app.memory.game
        assert game is not None
        if app.table is None:
            app.table = Table(app.kit, app.board, game)
        super().__init__(app, app.table.group)
        self.game = game
        self.table = app.table

    def player_of(self, key: int) -> int:
        """Whose button a key is. A child who plays alone may use any."""
        return 0 if self.game.rules.players == 1 else key - P1

    def after_verdict(self, age: int) -> str | None:
        """The path winds in first, a step a frame, as a long one is too slow to clear at once."""
        if self.table.wind_in():
            self.wake_at = age + _WIND_MS
            return None
        return self.next_screen()

    def next_screen(self) -> str:
        if not self.game.decided:
            return "search"
        return "winner" if self.game.winners() else "countdown"
