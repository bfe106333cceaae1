"""Says before a game that its answers may not be kept. It passes by itself."""

from __future__ import annotations

from ..board import P1
from ..colours import GOLD
from ..screen import Screen
from ..views.footer import Footer
from ..views.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..screen import Area, ScreenName
    from .scene import Classroom

_SHOWN_MS = 5000


class Full(Screen):
    phase = "notice"

    def __init__(self, scene: Classroom) -> None:
        super().__init__()
        self._scene = scene
        self._trouble = scene.trouble()
        self.wake_at = _SHOWN_MS

    def lay_out(self, canvas: Canvas) -> None:
        self._footer = Footer(canvas, self._scene.texts.get("ok"))

    def draw(self, canvas: Canvas) -> None:
        page, word = Page(canvas), self._scene.texts.get
        page.face()
        page.line(word("call_teacher"))
        page.line(word(self._trouble), GOLD)
        page.line(word("read_me" if self._trouble == "full" else "hand_again"), GOLD)
        self._footer.draw(canvas)

    def wake(self, age: int) -> ScreenName | None:
        return self._scene.which_class("teacher.register")

    def press(self, key: int) -> ScreenName | None:
        return self.wake(self.age) if key >= P1 else None

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        return self._footer.touch_areas(lambda: self.press(P1))


SCREEN = Full
