"""The screens that must never wait for their code. The search adds the journey's hints."""

from __future__ import annotations

from mathmaze_core.maze.grid import CENTRE, neighbour

from .. import marks
from ..colours import GOLD, GREY
from ..round.search import Search
from ..round.trace import Tracing
from .outing import Outing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mathmaze_core.journey.stage import Stage


class Puzzling(Search):
    game: Stage

    def settle(self) -> None:
        super().settle()
        puzzle = self.game.puzzle
        if self.game.hints and len(puzzle.solution) == 1:
            # With only one step to take, a hint rules out the two cards across its way.
            for way in (2, 3):
                self.table.grid.mark(neighbour(CENTRE, puzzle.solution[0] & 3 ^ way), GREY)

    def animate(self) -> None:
        game, bar = self.game, self.table.bar
        if game.offers_hint():
            name = "steps" if game.hints else "want_hint"
            bar.cue((marks.DPAD, marks.BULB), GOLD, name, len(game.solution()))
        elif game.puzzle.steps:
            bar.say("steps", marks.BUTTON, GOLD, game.puzzle.steps)
        else:
            super().animate()


class Stages(Outing):
    at_hand = (Puzzling, Tracing)


SCENE = Stages
