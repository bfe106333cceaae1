"""Shows whose the saved game is, and asks whether they are the children at the buttons."""

from __future__ import annotations

from mathmaze_core.pupils.life import SEATS_TAG

from ..colours import BLACK, GREY, WHITE
from ..menus.choosing import Choosing
from ..records.seated import seated
from ..views.page import Page
from ..views.tiles import Tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..screen import ScreenName
    from .scene import Classroom


class Same(Choosing):
    phase = "register"

    def __init__(self, scene: Classroom) -> None:
        super().__init__(scene, Tiles(scene.texts, ["yes", "no"], ""))
        found = seated(scene.shared.board, scene.memory.get(SEATS_TAG))
        self.pupils = found[1] or b"\0"
        titles = [one.heading for one in scene.classes.handed if one.mark == found[0][0]]
        self._title = titles[0] if titles and scene.classes.handed[1:] else ""

    def lay_out(self, canvas: Canvas) -> None:
        self.chooser.lay_out(canvas)

    def draw(self, canvas: Canvas) -> None:
        gap, size = canvas.gap, canvas.size_of("pupils.portrait")[0]
        pitch, y = size + 4 * gap, self.chooser.top - size - 4 * gap
        page = Page(canvas, y - 2 * canvas.line - 2 * gap)
        page.line(self._scene.texts.get("is_it_you"))
        page.line(self._title, GREY)
        x = (canvas.width - pitch * len(self.pupils)) // 2
        for pupil in self.pupils:
            if canvas.patch((x, y, pitch, size + 2 * gap), BLACK):
                canvas.box(x + gap, y, size + 2 * gap, size + 2 * gap, WHITE, 2 * gap)
                canvas.picture("pupils.portrait", pupil, x + 2 * gap, y + gap)
            x += pitch
        self.chooser.draw(canvas)

    def take(self, choice: str) -> ScreenName | None:
        self._scene.shared.mode = self._scene.settings.mode()
        return "round.saved" if choice == "yes" else "menus.new"


SCREEN = Same
