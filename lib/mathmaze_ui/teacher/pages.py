"""What the passcode opens: the pupils' records, the set-up, and clearing for a new year."""

from __future__ import annotations

from mathmaze_core.pupils.handout import untitled

from ..colours import GOLD
from ..menus.choosing import Choosing
from ..views.chooser import Chooser
from ..views.page import Page
from ..views.stack import Stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..screen import ScreenName
    from .scene import Classroom


class Pages(Choosing):
    phase = "teacher"

    def __init__(self, scene: Classroom) -> None:
        word, canvas = scene.texts.get, scene.canvas
        listed = bool(scene.handed or scene.classes.listed(untitled(0)))
        # With no class here, an untitled one's records are those that the pupils' page lists.
        others = [title or "?" for title in scene.classes.others() if title or scene.handed]
        choices = ["records"] * listed + ["setup"] + ["clear"] * bool(listed or others) + ["leave"]
        kind = Stack if canvas.fingers else Chooser
        super().__init__(scene, kind(scene.texts, choices, choices[0]))
        self._classroom = scene
        trouble = scene.trouble()
        self._warnings = [word(trouble)] if trouble else []
        if others:
            self._warnings.append(word("unread_records") + ": " + ", ".join(others).upper())

    def lay_out(self, canvas: Canvas) -> None:
        top = canvas.height // 3
        if canvas.fingers:
            top = (1 + len(self._warnings)) * (canvas.line + canvas.gap) + canvas.gap
        self.chooser.lay_out(canvas, top)

    def draw(self, canvas: Canvas) -> None:
        page = Page(canvas, 0 if canvas.fingers else canvas.height // 8)
        page.line(self._scene.texts.get("teacher"))
        self.chooser.draw(canvas)
        if not canvas.fingers:
            page.y = self.chooser.bottom + 2 * canvas.gap
        for warning in self._warnings:
            page.line(warning, GOLD)

    def take(self, choice: str) -> ScreenName | None:
        if choice in ("records", "clear"):
            return self._classroom.which_class("teacher." + choice)  # type: ignore[arg-type]
        return "menus.setup" if choice == "setup" else self.menu()


SCREEN = Pages
