"""A right answer: the target card flies to the winner's pile, and a wave runs along the path."""

from __future__ import annotations

from .. import marks, sound
from ..colours import BLACK, GREEN, TARGETS
from ..views.faces import CALM, HAPPY
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .table_scene import TableScene

_FRAME_MS = 40
_TAKE_OFF_MS = 300
_FLIGHT_MS = 600
_WAVE_MS = 130


class Right(AtTable):
    phase = "right"

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._look = scene.look_of(self.game.answered)
        self.table.answering(GREEN)
        self.table.bar.time = 0
        self.table.bar.say("right", marks.TICK, GREEN)
        self.wake_at = _FRAME_MS
        self._frame = 0

    def shown(self) -> None:
        self.sound.play(sound.RIGHT)

    def wake(self, age: int) -> ScreenName | None:
        game, table, path = self.game, self.table, self.game.trace.path
        flown = age - _TAKE_OFF_MS
        # The words and the sum may share a row, so there each has its time.
        if not self._frame or (table.bar.hopping and table.bar.name and flown > _FLIGHT_MS):
            self.turn_cards()
            self.feel(game.answered, HAPPY, HAPPY if game.rules.team else CALM)
            table.show_path(game.trace.grid, path, self._look, len(path))
            if not self._frame:
                table.bar.say("right", marks.TICK, GREEN)
        self._frame += 1
        if self.scene.canvas.still:
            flown = _FLIGHT_MS + 1
        else:
            table.wave(self._look, age // _WAVE_MS % (len(path) + 2))
        if table.seats and flown >= 0:
            table.target.cover(BLACK, "prize")
            self._fly(flown)
        self.wake_at = age + (_FRAME_MS if flown < _FLIGHT_MS else _WAVE_MS)
        return None

    def _fly(self, flown: int) -> None:
        """Along the top and down the side, hopping over the sum, so as to cover no digit."""
        table, canvas = self.table, self.scene.canvas
        if flown >= _FLIGHT_MS:
            self.leave()
            return
        seat, half = table.seats[self.game.answered], canvas.mark // 2
        x, y, width, height = seat.places()[: seat.cards + 1][-1]
        x, y = x + width // 2 - half, y + height // 2 - half
        start, top = table.target.box[0] + table.target.box[2] // 2 - half, table.bar.box[1]
        across = abs(x - start)
        gone = (across + y - top) * flown * flown // (_FLIGHT_MS * _FLIGHT_MS)
        if gone < across:
            x, y = start + (gone if x > start else -gone), top
        else:
            y = top + max(gone - across, table.bar.box[3])
        canvas.hover("marks", marks.CARD, x, y, TARGETS[self.game.dealer.card])

    def leave(self) -> None:
        self.scene.canvas.hover("")
        for player, seat in enumerate(self.table.seats):
            seat.cards = self.game.cards_of(player)
