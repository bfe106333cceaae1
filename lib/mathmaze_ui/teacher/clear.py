"""Clears a class's records for a new year. It asks twice, and each time starts on the way out."""

from __future__ import annotations

from ..colours import GOLD, GREEN, GREY, WHITE
from ..menus.choosing import Choosing
from ..views.chooser import Chooser
from ..views.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..screen import ScreenName
    from .scene import Classroom

# Each page's words, and its choices. The second has them the other way round.
_PAGES = (
    ("clear_all", WHITE, ["leave", "clear"]),
    ("clear_sure", GOLD, ["clear", "leave"]),
    ("cleared", GREEN, ["leave"]),
)


class Clear(Choosing):
    phase = "clear"

    def __init__(self, scene: Classroom) -> None:
        super().__init__(scene, Chooser(scene.texts, _PAGES[0][2], "leave"))
        self._classroom = scene
        self._title = scene.handout.heading if scene.handout else scene.texts.get("unread_records")
        self._agreed = 0

    def lay_out(self, canvas: Canvas) -> None:
        self.chooser.lay_out(canvas, canvas.height // 2)

    def draw(self, canvas: Canvas) -> None:
        words, colour, _ = _PAGES[self._agreed]
        word, page = self._scene.texts.get, Page(canvas, self.chooser.top - 9 * canvas.line // 2)
        page.line(self._title, GREY)
        page.line(word(words), colour)
        if self._agreed == 1:
            page.line(word("no_undo"), colour)
        self.chooser.draw(canvas)

    def take(self, choice: str) -> ScreenName | None:
        scene = self._classroom
        if choice == "leave":
            return self.menu()
        self._agreed += 1
        if self._agreed == 2 and scene.handed:
            scene.classes.clear(scene.handout)
        elif self._agreed == 2:
            scene.classes.clear_all()
        self.chooser = Chooser(scene.texts, _PAGES[self._agreed][2], "leave")
        self.lay_out(scene.canvas)
        scene.canvas.clear()
        return None

    def menu(self) -> ScreenName | None:
        return "teacher.pages"


SCREEN = Clear
