"""The winner, then how each player did, and a rematch."""

from __future__ import annotations

import displayio

from .. import sound
from ..board import P1
from ..colours import GOLD, RGB
from ..views.chooser import Chooser
from ..views.seats import look_of
from ..views.text import centred
from .sitting import InGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .sitting import Sitting

_HOP_MS = 250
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
        looks = [look_of(game, player) for player in game.winners()]
        sitting.props.board.light(RGB[looks[0]])
        self._cheer = displayio.Group()
        self._crowns = displayio.Group()
        crown = kit.atlas.load("crown")
        pitch = layout.width // 4
        top = 3 * layout.gap
        for place, look in enumerate(looks):
            face = kit.atlas.load(f"face{look}")
            middle = (layout.width - pitch * (len(looks) - 1)) // 2 + place * pitch
            self._crowns.append(crown.sprite(GOLD, middle - crown.width // 2, top))
            self._cheer.append(face.sprite(look, middle - face.width // 2, top + crown.height))
        shared = game.rules.team or game.rules.players == 1
        words = kit.texts.get("well_done" if shared else "draw" if looks[1:] else "winner")
        self._cheer.append(self._crowns)
        self._cheer.append(centred(kit, words, GOLD, top + crown.height + face.height + layout.gap))
        self.chooser = Chooser(kit, ["again", "leave"], "again", None)
        self.group.append(self._cheer)
        self.group.append(self.chooser.group)

    def shown(self) -> None:
        from ..views.summary import summary

        self._summary = summary(self._sitting.kit, self._game, self.chooser.group.y)
        self._sitting.sound.play(sound.WIN)
        self.wake_at = _HOP_MS

    def wake(self, age: int) -> ScreenName | None:
        if age < _CHEER_MS:
            self._crowns.y = 0 if self._crowns.y else -2 * self._sitting.kit.layout.gap
            self.wake_at = age + _HOP_MS
        else:
            self.group[0] = self._summary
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
