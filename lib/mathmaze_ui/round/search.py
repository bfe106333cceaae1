"""Everyone looks for a path, until someone calls."""

from __future__ import annotations

from .. import marks, sound
from ..board import P1
from ..colours import GOLD, LOOKS, ROBOT, WHITE
from ..views.faces import ASLEEP, CALM, EAGER
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..screen import ScreenName
    from .table_scene import TableScene

_TIP_MS = 1800
_SETTLE_MS = 60


class Search(AtTable):
    phase = "search"

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        game, table = self.game, self.table
        self._turn = turn = game.turn() if game.rules.players > 1 else None
        table.clear(f"#{game.code}")
        table.target.show(None if game.rules.free else game.dealer.target, game.dealer.card)
        self.show_hints()
        if turn is not None:
            table.bar.banner = LOOKS[scene.look_of(turn)]
            table.answering(table.bar.banner)
        self.prompt()
        self.wake_at = _SETTLE_MS

    def prompt(self) -> None:
        game, bar, canvas = self.game, self.table.bar, self.scene.canvas
        look = None if self._turn is None else self.scene.look_of(self._turn)
        if game.hints:
            bar.cue((marks.BUTTON, marks.BULB), GOLD, "steps", len(game.solution()))
        elif look is not None:
            pictures = (look,) if look == ROBOT else (look, marks.BUTTON)
            bar.cue(pictures, GOLD, "robot_turn" if look == ROBOT else "your_turn")
        elif canvas.tapping and self.table.callers == 1:
            bar.say("learn_start", marks.BUTTON, GOLD)
        else:
            bar.say("press", marks.BUTTON, GOLD)

    def wake(self, age: int) -> ScreenName | None:
        self.feel(self._turn, EAGER, CALM if self._turn is None else ASLEEP)
        self.prompt()
        self.parts = self._parts
        return None

    def press(self, key: int) -> ScreenName | None:
        if key < P1:
            self.table.bar.say("hold" if self.game.rules.racing else "hold_hint", marks.DPAD, WHITE)
            self.wake_at = self.age + _TIP_MS
        return super().press(key)

    def show(self, happened: int) -> None:
        self.light()
        self.parts = self._cards  # since looking at what else differs would allocate

    def lay_out(self, canvas: Canvas) -> None:
        super().lay_out(canvas)
        # Drawn last, the cards that may light up leave the canvas ready to.
        self._cards = [self.table.grid.draw_cards]
        self.parts = self._parts = self.table.parts() + [self._ready_lights] + self._cards

    def _ready_lights(self, canvas: Canvas) -> None:
        for cell in self._route if self.age else ():
            self.table.grid.stale |= 1 << cell

    def draw(self, canvas: Canvas) -> None:
        self.parts = self._parts
        if canvas.fingers:
            super().draw(canvas)

    def leave(self) -> None:
        if self.game.answering is not None:
            self.sound.play(sound.PRESS)
