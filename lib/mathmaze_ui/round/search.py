"""Everyone looks for a path, until someone calls."""

from __future__ import annotations

from .. import marks, sound
from ..board import P1
from ..colours import GOLD, WHITE
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .sitting import Sitting

_TIP_MS = 1800


class Search(AtTable):
    phase = "search"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        table = self.table
        table.clear()
        table.target.show(self.game)
        table.show_hints()
        self._prompt()

    def _prompt(self) -> None:
        game, table = self.game, self.table
        turn = game.turn()
        if game.hints:
            table.bar.say("steps", marks.BULB, GOLD, len(game.solution()))
        elif turn is None or game.rules.players == 1:
            table.bar.say("press", marks.BUTTON, GOLD)
        else:
            look = table.seats.look(turn)
            table.bar.say("robot_turn" if look == marks.ROBOT else "your_turn", look, look)

    def press(self, key: int) -> ScreenName | None:
        if key < P1:
            self.table.bar.say("hold" if self.game.rules.racing else "hold_hint", marks.DPAD, WHITE)
            self.wake_at = self.age + _TIP_MS
        return super().press(key)

    def wake(self, age: int) -> ScreenName | None:
        self._prompt()
        return None

    def show(self, happened: int) -> None:
        self.table.light(self.game.lit)

    def leave(self) -> None:
        if self.game.answering is not None:
            self.sound.play(sound.PRESS)
