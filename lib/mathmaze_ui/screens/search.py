"""Everyone looks for a path, until someone calls."""

from __future__ import annotations

from mathmaze_core.play.game import ROBOT

from .. import marks, sound
from ..board import P1
from ..colours import GOLD, WHITE
from .at_table import AtTable
from .screen import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_TIP_MS = 1800


class Search(AtTable):
    phase = "search"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        game, table = self.game, self.table
        self._robot_at = self._tip_until = NEVER
        self._against_robot = game.rules.mode == "robot"
        if self._against_robot and game.may_call(ROBOT):
            from mathmaze_core.play.robot import thinking_ms

            self._robot_at = thinking_ms(game, app.luck) - game.searched_ms
        table.clear()
        table.target.show(game)
        table.show_hints()
        self._prompt()
        self._plan(0)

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

    def _plan(self, age: int) -> None:
        light_at = min(self.game.next_light_ms(age), NEVER)
        self.wake_at = min(light_at, min(self._robot_at, self._tip_until))

    def press(self, key: int) -> str | None:
        if key < P1:
            age = self.app.age()
            self.table.bar.say("hold" if self.game.rules.racing else "hold_hint", marks.DPAD, WHITE)
            self._tip_until = age + _TIP_MS
            self._plan(age - 1)
            return None
        player = self.player_of(key)
        if self._against_robot and player == ROBOT:
            return None
        return self._call(player, "trace")

    def _call(self, player: int, screen: str) -> str | None:
        if not self.game.call(player, self.app.board.ticks()):
            return None
        self.app.sound.play(sound.PRESS)
        return screen

    def menu(self) -> str | None:
        return "pause"

    def wake(self, age: int) -> str | None:
        if age >= self._robot_at:
            return self._call(ROBOT, "robot")
        if age >= self._tip_until:
            self._tip_until = NEVER
            self._prompt()
        self.table.light(self.game.lit_cards(age))
        self._plan(age)
        return None

    def leave(self) -> None:
        self.game.searched_ms += self.app.age()


SCREEN = Search
