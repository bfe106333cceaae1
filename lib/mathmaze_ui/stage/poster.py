"""A lesson opens with three large pictures that say what is new."""

from __future__ import annotations

import displayio

from .. import sound
from ..board import P1
from ..colours import WHITE
from ..journey.pictures import Pictures
from ..screen import Screen
from ..views.text import centred

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .outing import Outing

_PICTURE_MS = 350
_SHOWN_MS = 2400


class Poster(Screen):
    phase = "lesson"

    def __init__(self, outing: Outing) -> None:
        super().__init__()
        self._outing = outing
        kit, layout = outing.kit, outing.kit.layout
        caption, page = outing.atlas.entry(f"lesson{outing.stage.code}").split()
        self._pictures = Pictures(outing.atlas, outing.stage.world)
        self._first = int(page)
        self._row = displayio.Group(scale=2, x=layout.width // 2, y=layout.height * 4 // 7)
        self.group.append(self._row)
        self.group.append(centred(kit, kit.texts.get(caption), WHITE, self._row.y + layout.line))
        self.wake_at = 0

    def wake(self, age: int) -> ScreenName | None:
        place, pictures = len(self._row), self._pictures
        if place == 3:
            return "stage.lesson"
        bitmap = pictures.load("poster", self._first + place)
        self._row.append(pictures.stand(bitmap, (place - 1) * (bitmap.width + 1), 0))
        self._outing.sound.play(sound.COUNT if place < 2 else sound.GO)
        self.wake_at = age + _PICTURE_MS if place < 2 else _SHOWN_MS
        return None

    def press(self, key: int) -> ScreenName | None:
        return "stage.straight" if key >= P1 else None

    def menu(self) -> ScreenName | None:
        return "journey.back"


SCREEN = Poster
