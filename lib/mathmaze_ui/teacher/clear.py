"""Clears the records for a new year. It asks twice, and each time starts on the way out."""

from __future__ import annotations

from .. import sound
from ..board import P1
from ..classes import Classes
from ..colours import GOLD, GREEN, WHITE
from ..modules import empty
from ..screen import Screen
from ..views.chooser import Chooser
from ..views.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .scene import Classroom

# Each page's words, and its choices. The second has them the other way round.
_PAGES = (
    ("clear_all", WHITE, ["leave", "clear"]),
    ("clear_sure", GOLD, ["clear", "leave"]),
    ("cleared", GREEN, ["leave"]),
)


class Clear(Screen):
    phase = "clear"

    def __init__(self, scene: Classroom) -> None:
        super().__init__()
        self._scene = scene
        self._agreed = 0
        self._ask()

    def _ask(self) -> None:
        kit = self._scene.kit
        words, colour, choices = _PAGES[self._agreed]
        page = Page(kit)
        page.y = kit.layout.height // 8
        page.line(kit.texts.get(words), colour)
        if self._agreed == 1:
            page.line(kit.texts.get("no_undo"), colour)
        self.chooser = Chooser(kit, choices, "leave", kit.layout.height * 2 // 5)
        page.footer()
        empty(self.group)
        self.group.append(page.group)
        self.group.append(self.chooser.group)

    def press(self, key: int) -> ScreenName | None:
        scene = self._scene
        scene.sound.play(sound.STEP)
        if key < P1:
            self.chooser.move(key)
            return None
        if self.chooser.choice() == "leave":
            return self.menu()
        self._agreed += 1
        if self._agreed == 2:
            Classes(scene.props.board, scene.memory).clear_all()
            scene.props.pupils = b""
        self._ask()
        return None

    def menu(self) -> ScreenName | None:
        return "teacher.desk"


SCREEN = Clear
