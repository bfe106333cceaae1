"""Tracing in a stage, where a step can run into a rock."""

from __future__ import annotations

from ..colours import BLACK, RED
from ..round.trace import Tracing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.journey.stage import Stage

    from ..screen import ScreenName

_FLASH_MS = 300


class Walking(Tracing):
    game: Stage

    def show(self, happened: int) -> None:
        """The rock flashes, since the bump's sound may be off."""
        super().show(happened)
        self._flash(self.game.trace.bumped)
        if self.game.trace.bumped:
            self.wake_at = self.age + _FLASH_MS

    def wake(self, age: int) -> ScreenName | None:
        self._flash(0)
        return super().wake(age)

    def leave(self) -> None:
        self._flash(0)

    def _flash(self, cell: int) -> None:
        for rock in self.game.puzzle.rocks:
            self.table.grid.colour(rock, RED if rock == cell else BLACK)
