"""What the screens of a round share.

A screen's first picture is a small one, so that it answers its key at once. `settle` draws the
rest when it first wakes, and `animate` is called from then on, as often as it asks.
"""

from __future__ import annotations

from mathmaze_core.maze.grid import CELLS
from mathmaze_core.maze.path import cells_of
from mathmaze_core.play.actions import PAUSE, PRESS
from mathmaze_core.play.game import LAST_HINT

from ..board import P1
from ..colours import GOLD
from ..views.faces import CALM, OUT
from ..views.grid import HINTED
from ..views.shapes import reveal
from .sitting import InGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .sitting import Sitting

REACT_MS = 30  # from a verdict's words to the faces


class AtTable(InGame):
    dim_after_ms = 300000  # children who think do not press anything

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.table.group)
        self.sitting = sitting
        self.referee = sitting.referee
        self.game = sitting.referee.game
        self.table = sitting.table
        self.sound = sitting.sound
        self.wake_at = self.frame = 0

    def act(self, action: int, player: int = 0) -> ScreenName | None:
        return self.sitting.follow(self.referee.act(player, action, self.now), self)

    def press(self, key: int) -> ScreenName | None:
        return self.act(key) if key < P1 else self.act(PRESS, key - P1)

    def menu(self) -> ScreenName | None:
        return self.act(PAUSE)

    def repeats(self, direction: int) -> bool:
        # So the D-pad stays held, for as long as a slow reader holds a verdict with it.
        return self.referee.beats > 0

    def wake(self, age: int) -> ScreenName | None:
        if not self.frame:
            self.settle()
        self.animate()
        self.frame += 1
        return None

    def settle(self) -> None:
        pass

    def animate(self) -> None:
        pass

    def feel(self, player: int | None, mood: int, others: int | None = CALM) -> None:
        """Gives a player a face, and the others if need be.

        The error card lies with whoever erred last.
        """
        game = self.game
        holder = game.answered if game.fault and game.error_card is not None else game.error_card
        for place, seat in enumerate(self.sitting.seats):
            if place == player:
                seat.feel(mood)
            elif others is not None:
                seat.feel(OUT if place == holder else others)

    def turn_cards(self, backs: int = CELLS) -> None:
        """The tournament rule hides all but the path from the player who answers.

        Only the first so many cards get their `backs`. The others go blank, which is quicker.
        """
        game, grid = self.game, self.table.grid
        for cell in range(CELLS if game.rules.strict else 0):
            up = game.answering is None or cell in game.trace.cells
            if up or cell < backs:
                grid.turn(cell, up)
            else:
                reveal(grid.digits[cell], False)

    def show_hints(self) -> None:
        """The hints that were asked for, and the cards that a long search has lit."""
        solution, hints = self.game.solution(), self.game.hints
        self._route = cells_of(solution)[1:]
        self.table.hint(solution if hints > 2 else solution[: hints // 2], hints in (2, LAST_HINT))
        self.light()

    def light(self) -> None:
        for place in range(min(self.game.lit, len(self._route))):
            self.table.grid.mark(self._route[place], GOLD, HINTED)
