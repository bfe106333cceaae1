"""Deals a new grid from the centre outwards, while three lights count down to the target."""

from __future__ import annotations

from .. import marks, sound
from ..colours import BLACK, GOLD, GREEN, LOOKS, PURPLE, ROBOT
from ..views.faces import CALM
from ..views.grid import FACE_DOWN, FACE_UP, NOT_DEALT, TURNING
from .at_table import AtTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .table_scene import TableScene

_BEATS_A_LIGHT = 5
_CARD_MS = 20
_FRAME_MS = 40
_FACE_DOWN_CARDS = 28  # a card is turned this long after it was laid
_SPIRAL = b"\14\15\22\21\20\13\6\7\10\11\16\23\30\27\26\25\24\17\12\5\0\1\2\3\4"


class Countdown(AtTable):
    phase = "countdown"

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        game, table = self.game, self.table
        level, before = game.dealer.level, scene.level
        scene.level = level
        table.bar.gentle = level < 3 and not game.rules.racing
        table.clear(f"#{game.code}")
        if table.grid.numbers != game.dealer.grid:
            table.lay(game.dealer.grid, game.dealer.signs, NOT_DEALT)
            self.wake_at = _FRAME_MS
            if scene.canvas.still:
                self.wake_at = 2 * _FACE_DOWN_CARDS * _CARD_MS
        self._new_level = game.rules.coached and level != before
        self._tune: tuple[int, ...] = sound.COUNT
        if self._new_level:
            rises = level > before
            table.bar.banner = GREEN if rises else LOOKS[ROBOT]
            table.bar.say(
                "new_level", marks.ARROW + (not rises) if before else marks.CARD, GOLD, level
            )
            table.target.cover(BLACK, "stairs", level - 1)
            self._tune = sound.RISE if rises else sound.FALL
        else:
            table.bar.say("round", marks.CARD, GOLD, game.round)
            table.target.cover(PURPLE, "lights")

    def shown(self) -> None:
        self.sound.play(self._tune)

    def wake(self, age: int) -> ScreenName | None:
        for place, cell in enumerate(_SPIRAL):
            late = age // _CARD_MS - place - _FACE_DOWN_CARDS
            lying = FACE_UP if late > 2 else TURNING if late >= 0 else FACE_DOWN
            self.table.grid.turn(cell, lying if late >= -_FACE_DOWN_CARDS else NOT_DEALT)
        if lying != FACE_UP:
            self.wake_at = age + _FRAME_MS
        return None

    def show(self, happened: int) -> None:
        beat = self.referee.beat
        if beat == 1:
            self.feel(None, CALM)
        elif beat % _BEATS_A_LIGHT == 0:
            self.sound.play(sound.COUNT)
            if not self._new_level:
                self.table.target.cover(PURPLE, "lights", beat // _BEATS_A_LIGHT)
        elif beat == 12:
            self.game.solution()

    def leave(self) -> None:
        for cell in _SPIRAL:
            self.table.grid.turn(cell, FACE_UP)
        self.sound.play(sound.GO)
