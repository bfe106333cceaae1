"""Everyone looks for a path, until someone calls."""

from __future__ import annotations

from .. import marks, sound
from ..board import P1
from ..colours import GOLD, WHITE
from ..views.faces import ASLEEP, CALM, EAGER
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
        game, table = self.game, self.table
        self._turn = game.turn() if game.rules.players > 1 else None
        table.clear(f"#{game.code}")
        table.target.show(None if game.rules.free else game.dealer.target, game.dealer.card)
        table.target.fill(0)
        self.show_hints()

    def settle(self) -> None:
        turn = self._turn
        self.feel(turn, EAGER, CALM if turn is None else ASLEEP)
        if turn is not None:
            self.table.answering(self.sitting.looks[turn])
            self.table.bar.banner(self.sitting.looks[turn])

    def animate(self) -> None:
        game, bar = self.game, self.table.bar
        look = GOLD if self._turn is None else self.sitting.looks[self._turn]
        if game.hints:
            bar.cue((marks.BUTTON, marks.BULB), look, "steps", len(game.solution()))
        elif look == GOLD:
            bar.say("press", marks.BUTTON, look)
        elif look == marks.ROBOT:
            bar.say("robot_turn", look, look)
        else:
            bar.cue((look, marks.BUTTON), look, "your_turn")

    def press(self, key: int) -> ScreenName | None:
        if key < P1 and self.frame:
            self.table.bar.say("hold" if self.game.rules.racing else "hold_hint", marks.DPAD, WHITE)
            self.wake_at = self.age + _TIP_MS
        return super().press(key)

    def show(self, happened: int) -> None:
        self.light()

    def leave(self) -> None:
        if self.game.answering is not None:
            self.sound.play(sound.PRESS)
