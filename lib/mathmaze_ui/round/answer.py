"""A round that nobody won: its solution is traced step by step."""

from __future__ import annotations

from .. import marks, sound
from ..colours import GOLD, ROBOT
from ..views.faces import CALM
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .table_scene import TableScene


class Answer(AtTable):
    phase = "answer"

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.table.clear(f"#{self.game.code}")
        self.table.bar.say("look", marks.BULB, GOLD)
        self.feel(None, CALM)
        self.turn_cards()

    def show(self, happened: int) -> None:
        beat = self.referee.beat
        self.sound.play(sound.STEP)
        self.table.show_path(self.game.dealer.grid, self.game.solution()[:beat], ROBOT, beat)
