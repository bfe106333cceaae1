"""What the screens of a round share."""

from __future__ import annotations

from mathmaze_core.play.actions import PAUSE, PRESS

from ..board import P1
from .sitting import InGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .sitting import Sitting


class AtTable(InGame):
    dim_after_ms = 300000  # children who think do not press anything

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.table.group)
        self.sitting = sitting
        self.referee = sitting.referee
        self.game = sitting.referee.game
        self.table = sitting.table
        self.sound = sitting.sound

    def act(self, action: int, player: int = 0) -> ScreenName | None:
        return self.sitting.follow(self.referee.act(player, action, self.now), self)

    def press(self, key: int) -> ScreenName | None:
        return self.act(key) if key < P1 else self.act(PRESS, key - P1)

    def menu(self) -> ScreenName | None:
        return self.act(PAUSE)
