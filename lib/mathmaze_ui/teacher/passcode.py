"""The teacher's four digits."""

from __future__ import annotations

from .. import sound
from ..colours import GOLD
from ..menus.code import Code
from ..views.text import centred

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import ScreenName


class Passcode(Code):
    phase = "passcode"
    first_place = 0
    _refused = ""

    def first_digits(self) -> str:
        return "0000"

    def accept(self, digits: str) -> ScreenName | None:
        kit, settings = self._scene.kit, self._scene.settings
        if digits == settings.get("passcode"):
            settings.unlocked = True
            return "teacher.desk"
        if digits == self._refused:
            return self.menu()  # so a child who only presses the button gets out again
        if not self._refused:
            y = kit.layout.height * 3 // 4 - kit.layout.gap
            self.group.append(centred(kit, kit.texts.get("wrong_passcode"), GOLD, y))
        self._refused = digits
        self._scene.sound.play(sound.BUMP)
        return None

    def menu(self) -> ScreenName | None:
        return "menus.title"


SCREEN = Passcode
