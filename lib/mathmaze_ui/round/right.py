"""A right answer: the card flies to the player who won it."""

from __future__ import annotations

from .. import marks, sound
from ..colours import GOLD, GREEN
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sitting import Sitting


class Right(AtTable):
    phase = "right"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        trace, bar = self.game.trace, self.table.bar
        bar.hide_clock()
        bar.say("right", marks.TICK, GREEN)
        bar.show_sum(trace.grid, trace.path, True)
        self._card = sitting.kit.marks.sprite(GOLD, 0, 0, marks.CARD)

    def shown(self) -> None:
        self.sound.play(sound.RIGHT)

    def show(self, happened: int) -> None:
        frame, frames, card = self.referee.beat - 1, self.referee.beats - 1, self._card
        if frame == frames:
            self.group.remove(card)
            self.table.seats.show()
            return
        # It leaves the last card of the path, and lands on the seat.
        x, y = self.sitting.kit.layout.centre_of(self.game.trace.cells[-1])
        seat_x, seat_y = self.table.seats.place_of(self.game.answered)
        card.x = x + (seat_x - x) * frame // (frames - 1) - card.tile_width // 2
        card.y = y + (seat_y - y) * frame // (frames - 1) - card.tile_height // 2
        if frame == 0:
            self.group.append(card)
