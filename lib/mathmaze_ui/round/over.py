"""The winner, then how each player did, and a rematch."""

from __future__ import annotations

import displayio

from .. import sound
from ..board import P1
from ..colours import GOLD, RGB
from ..modules import empty
from ..views.chooser import Chooser
from ..views.confetti import Confetti
from ..views.text import centred
from .sitting import InGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .sitting import Sitting

# Hertz and milliseconds in turn.
_FANFARE = (
    523, 110, 0, 20, 523, 110, 659, 130, 784, 260, 659, 130, 784, 380, 0, 60,
    698, 130, 880, 130, 1047, 260, 988, 130, 1175, 130, 1047, 520,
)  # fmt: skip
_FLUTTER_MS = 40
_FRAMES_A_HOP = 6
_CHEER_MS = 4000
# A child who is still pressing must not start a rematch before seeing who won.
_DEAF_MS = 700


class Winner(InGame):
    phase = "over"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        kit, game = sitting.kit, sitting.referee.game
        self._game = game
        layout = kit.layout
        looks = [sitting.looks[player] for player in game.winners()]
        sitting.props.board.light(RGB[looks[0]])
        self._cheer = displayio.Group()
        self.chooser = Chooser(kit, ["again", "leave"], "again", None)
        self._confetti = Confetti(layout, self.chooser.group.y)
        self._cheer.append(self._confetti.group)
        self._crowns: list[displayio.TileGrid] = []
        crown = kit.atlas.load("crown")
        pitch = layout.width // 4
        top = self._top = (self.chooser.group.y - 3 * crown.height - layout.line) // 2 + layout.gap
        for place, look in enumerate(looks):
            face = kit.atlas.load("hero", look)
            middle = (layout.width - pitch * (len(looks) - 1)) // 2 + place * pitch
            self._crowns.append(crown.sprite(GOLD, middle - crown.width // 2, top))
            self._cheer.append(face.sprite(look, middle - face.width // 2, top + crown.height))
            self._cheer.append(self._crowns[-1])
        cheer = "well_done" if game.rules.team else "draw" if looks[1:] else "winner"
        words = kit.texts.get("you_did_it" if game.rules.players == 1 else cheer)
        self._cheer.append(centred(kit, words, GOLD, top + crown.height + face.height + layout.gap))
        self.group.append(self._cheer)
        self.group.append(self.chooser.group)

    def shown(self) -> None:
        self._frame = self.wake_at = 0
        self._sitting.sound.play(_FANFARE)

    def wake(self, age: int) -> ScreenName | None:
        sitting = self._sitting
        if age >= _CHEER_MS:
            from ..views.summary import summary

            empty(self._cheer)
            self.group[0] = summary(sitting.kit, self._game, sitting.looks, self.chooser.group.y)
            return None
        self._frame += 1
        place = self._frame % _FRAMES_A_HOP
        if place < len(self._crowns):
            crown = self._crowns[place]
            crown.y = self._top - sitting.kit.layout.gap * (crown.y == self._top)
        self._confetti.fall()
        self.wake_at = min(age + _FLUTTER_MS, _CHEER_MS)
        return None

    def press(self, key: int) -> ScreenName | None:
        if key < P1:
            self.chooser.move(key)
            self._sitting.sound.play(sound.STEP)
            return None
        if self.age < _DEAF_MS:
            return None
        return "round.new" if self.chooser.choice() == "again" else self.menu()

    def menu(self) -> ScreenName | None:
        return "menus.title"

    def leave(self) -> None:
        self._sitting.props.board.light(0)


SCREEN = Winner
