"""A round that nobody won: its solution is traced step by step."""

from __future__ import annotations

from mathmaze_core.maze.path import cells_of

from .. import marks, sound
from ..colours import GOLD, ROBOT
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sitting import Sitting


class Answer(AtTable):
    phase = "answer"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.table.clear()
        self.table.bar.say("look", marks.BULB, GOLD)

    def show(self, happened: int) -> None:
        table, path = self.table, self.game.solution()[: self.referee.beat]
        self.sound.play(sound.STEP)
        table.path.show(path, ROBOT)
        table.tint_path(cells_of(path), len(path), ROBOT)
        table.bar.show_sum(self.game.dealer.grid, path, True)
