"""The winner, then how each player did, and a rematch."""

from __future__ import annotations

from .. import sound
from ..board import P1
from ..colours import BLACK, GOLD, LOOKS, PALE
from ..views.chooser import Chooser
from ..views.confetti import Confetti
from ..views.faces import HAPPY, MOODS
from ..views.summary import draw_summary
from .table_scene import InGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..screen import Area, ScreenName
    from .table_scene import TableScene

# Hertz and milliseconds in turn.
_FANFARE = (
    523, 110, 0, 20, 523, 110, 659, 130, 784, 260, 659, 130, 784, 380, 0, 60,
    698, 130, 880, 130, 1047, 260, 988, 130, 1175, 130, 1047, 520,
)  # fmt: skip
_FLUTTER_MS = 40
_FRAMES_A_HOP = 6
_CHEER_MS = 4000
# A child who keeps pressing must see who won, so a button counts only after this long without.
_CALM_MS = 1000


class Winner(InGame):
    phase = "over"

    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self._scene = scene
        self._game = game = scene.referee.game
        self._winners = [scene.table.seats[player] for player in game.winners()]
        scene.shared.board.light(LOOKS[self._winners[0].look])
        self.chooser = Chooser(scene.texts, ["again", "leave"], "again")
        cheer = "well_done" if game.rules.team else "draw" if self._winners[1:] else "winner"
        self._words = scene.texts.get("you_did_it" if game.rules.players == 1 else cheer)
        self._cheering = True
        self._pressed_at = 0

    def lay_out(self, canvas: Canvas) -> None:
        self.chooser.lay_out(canvas)
        self._crown, self._face = canvas.size_of("crown")[1], canvas.size_of("face")[0]
        pupils = any([seat.pupil for seat in self._winners])
        self._badge = canvas.size_of("pupils.badge")[0] + 2 if pupils else 0
        self._pitch = min(canvas.width // len(self._winners), self._face + self._badge + 8) & ~1
        self._tall = self._crown + self._face + 2 * canvas.gap
        self._top = top = max(0, self.chooser.top - self._tall - canvas.line) // 2
        width = max(self._pitch * len(self._winners), canvas.measure(self._words) + 3 & ~1)
        self._middle = ((canvas.width - width) // 2, top, width, self._tall + canvas.line)
        self._confetti = Confetti(self.chooser.top, BLACK, self._middle)

    def draw(self, canvas: Canvas) -> None:
        if self._cheering:
            self._draw_winners(canvas)
            self._confetti.draw(canvas)
        else:
            scene = self._scene
            canvas.patch((0, 0, canvas.width, self.chooser.top), BLACK)
            draw_summary(canvas, scene.texts, self._game, scene.table.seats, self.chooser.top)
        self.chooser.draw(canvas)

    def _draw_winners(self, canvas: Canvas) -> None:
        pitch, top, gap, face = self._pitch, self._top, canvas.gap, self._face
        x, y = (canvas.width - pitch * len(self._winners)) // 2, top + gap + self._crown
        for place, seat in enumerate(self._winners):
            badge = self._badge if seat.pupil else 0
            left = x + max(0, pitch - face - badge) // 2
            hop = gap * ((self._confetti.frame + place) // _FRAMES_A_HOP & 1)
            if canvas.still:
                hop = 0
            if canvas.patch((x, top, pitch, y - top), BLACK, hop):
                canvas.picture("crown", 0, left + (face - self._crown) // 2, top + gap - hop, GOLD)
            if canvas.patch((x, y, pitch, face + gap), BLACK):
                canvas.picture("face", seat.look * MOODS + HAPPY, left, y, LOOKS[seat.look])
                if badge:
                    left = min(left + face + 1, x + pitch - badge)
                    canvas.box(left, y + face - badge, badge, badge, PALE[seat.look], 4)
                    canvas.picture("pupils.badge", seat.pupil, left + 1, y + face - badge + 1)
            x += pitch
        x, _, width, _ = self._middle
        if canvas.patch((x, top + self._tall, width, canvas.line), BLACK):
            canvas.text(self._words, x, top + self._tall, GOLD, width)

    def shown(self) -> None:
        self.wake_at = 0
        self._scene.sound.play(_FANFARE)

    def wake(self, age: int) -> ScreenName | None:
        self._cheering = age < _CHEER_MS
        if self._cheering:
            self._confetti.frame += 1
            self.wake_at = age + _FLUTTER_MS
        return None

    def press(self, key: int) -> ScreenName | None:
        if key < P1:
            self.chooser.move(key)
            self._scene.sound.play(sound.STEP)
            return None
        calm, self._pressed_at = self.age - self._pressed_at >= _CALM_MS, self.age
        if not calm:
            return None
        return "round.new" if self.chooser.choice() == "again" else self.menu()

    def menu(self) -> ScreenName | None:
        return "menus.title"

    def leave(self) -> None:
        self._scene.shared.board.light(0)

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        return self.chooser.touch_areas()


SCREEN = Winner
