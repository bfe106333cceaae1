"""The teacher's four digits."""

from __future__ import annotations

from .. import sound
from ..colours import GOLD
from ..views.page import Page
from .code import Code

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..screen import ScreenName


class Passcode(Code):
    phase = "passcode"
    first_place = 0
    _refused = ""

    def first_digits(self) -> str:
        return "0000"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._refused:
            Page(canvas, self.below + canvas.gap).line(
                self._scene.texts.get("wrong_passcode"), GOLD
            )

    def accept(self, digits: str) -> ScreenName | None:
        settings = self._scene.settings
        if digits == settings.get("passcode"):
            settings.unlocked = True
            return "teacher.pages"
        if digits == self._refused:
            return self.menu()  # so a child who only presses the button gets out again
        self._refused = digits
        self._scene.sound.play(sound.BUMP)
        return None

    def menu(self) -> ScreenName | None:
        return "menus.title"


SCREEN = Passcode
