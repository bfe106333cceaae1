"""A miss is replayed as in any round. If the sum was right, the twist that it missed blinks."""

from __future__ import annotations

from mathmaze_core.journey.puzzle import NO_KEY, TOO_FEW_STEPS, TOO_MANY_STEPS, WRONG_DOOR

from .. import marks
from ..colours import GOLD, PALE
from ..round.wrong import Wrong
from ..views.shapes import reveal
from .maze import ORANGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .maze import Maze

# In the order of the needs.
_FAULTS = (NO_KEY, WRONG_DOOR, TOO_MANY_STEPS, TOO_FEW_STEPS)
_REASONS = ("need_key", "need_door", "steps", "steps")


class Missed(Wrong):
    table: Maze

    def give_reason(self, lit: bool) -> None:
        maze, fault = self.table, self.game.fault
        if fault not in _FAULTS:
            super().give_reason(lit)
            return
        missed, puzzle = _FAULTS.index(fault), maze.puzzle
        maze.bar.say(_REASONS[missed], marks.BULB, GOLD, puzzle.steps)
        for kind, sprite in maze.needs:
            reveal(sprite, lit or kind != min(missed, 2))
        cell = (puzzle.key, puzzle.door, 0, 0)[missed]
        if cell:
            maze.grid.mark(cell, ORANGE + PALE * (not lit))

    def leave(self) -> None:
        for cell in (self.table.puzzle.key, self.table.puzzle.door):
            if cell:
                self.table.grid.mark(cell, ORANGE + PALE)


SCREEN = Missed
