"""A right answer: the card flies to the player who won it."""

from __future__ import annotations

from .. import marks, sound
from ..colours import GOLD, GREEN
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_FRAME_MS = 50
_FRAMES = 10
_SHOWN_MS = 2600


class Right(AtTable):
    phase = "right"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        trace, bar = self.game.trace, self.table.bar
        bar.hide_clock()
        bar.say("right", marks.TICK, GREEN)
        bar.show_sum(trace.grid, trace.path, True)
        self._frame = 0
        self._card = app.kit.marks.sprite(GOLD, 0, 0, marks.CARD)

    def shown(self) -> None:
        self.app.memory.save()
        self.app.sound.play(sound.RIGHT)
        self.wake_at = _FRAME_MS

    def wake(self, age: int) -> str | None:
        frame, card = self._frame, self._card
        self._frame += 1
        if frame > _FRAMES:
            return self.after_verdict(age)
        if frame == _FRAMES:
            self.group.remove(card)
            self.table.seats.show()
            self.wake_at = _SHOWN_MS
            return None
        # It leaves the last card of the path, and lands on the seat.
        x, y = self.app.kit.layout.centre_of(self.game.trace.cells[-1])
        seat_x, seat_y = self.table.seats.place_of(self.game.answered)
        card.x = x + (seat_x - x) * frame // (_FRAMES - 1) - card.tile_width // 2
        card.y = y + (seat_y - y) * frame // (_FRAMES - 1) - card.tile_height // 2
        if frame == 0:
            self.group.append(card)
        self.wake_at = age + _FRAME_MS
        return None


SCREEN = Right
