"""What the passcode opens: the pupils' records, the set-up, and clearing for a new year."""

from __future__ import annotations

from .. import sound
from ..board import P1
from ..screen import Screen
from ..views.chooser import Chooser
from ..views.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName
    from .scene import Classroom

_LEADS_TO: dict[str, ScreenName] = {
    "records": "teacher.records",
    "setup": "menus.setup",
    "clear": "teacher.clear",
    "leave": "menus.title",
}


class Desk(Screen):
    phase = "teacher"

    def __init__(self, scene: Classroom) -> None:
        kit = scene.kit
        page = Page(kit)
        super().__init__(page.group)
        self._sound = scene.sound
        page.y = kit.layout.height // 8
        page.line(kit.texts.get("teacher"))
        page.footer()
        choices = ["records", "setup", "clear", "leave"] if scene.pupils() else ["setup", "leave"]
        self.chooser = Chooser(kit, choices, choices[0], kit.layout.height // 3)
        self.group.append(self.chooser.group)

    def press(self, key: int) -> ScreenName | None:
        self._sound.play(sound.STEP)
        if key >= P1:
            return _LEADS_TO[self.chooser.choice()]
        self.chooser.move(key)
        return None

    def menu(self) -> ScreenName | None:
        return "menus.title"


SCREEN = Desk
