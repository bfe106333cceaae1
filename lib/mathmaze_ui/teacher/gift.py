"""A class is new on this device: shall the guest's stars go to one of its pupils?"""

from __future__ import annotations

from mathmaze_core.journey.progress import Progress
from mathmaze_core.saves.sections import JOURNEY

from ..colours import BLACK, GOLD
from ..menus.choosing import Choosing
from ..views.page import Page
from ..views.tiles import Tiles
from .cards import GUEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..screen import ScreenName
    from .scene import Classroom


class Gift(Choosing):
    phase = "gift"

    def __init__(self, scene: Classroom) -> None:
        super().__init__(scene, Tiles(scene.texts, ["yes", "no"], ""))
        self._classroom = scene
        self._stars = str(Progress(scene.memory.get(JOURNEY)).total())

    def lay_out(self, canvas: Canvas) -> None:
        self.chooser.lay_out(canvas)

    def draw(self, canvas: Canvas) -> None:
        word, size = self._scene.texts.get, canvas.size_of("prize")[0]
        page = Page(canvas, self.chooser.top - size - 4 * canvas.line + canvas.gap * 4)
        page.line(word("guest_stars"))
        width = size * (1 + len(self._stars)) & ~1
        x, y = (canvas.width - width) // 2, page.y
        if canvas.patch((x, y, width, size), BLACK):
            canvas.picture("prize", 0, x, y, GOLD)
            canvas.number(self._stars, x + size, y, (width - size) * 4 // 5, size, GOLD)
        page.y += size + canvas.gap
        page.line(word("give_stars"))
        self.chooser.draw(canvas)

    def take(self, choice: str) -> ScreenName | None:
        if choice == "yes":
            return "teacher.owner"
        return self._classroom.give_stars(GUEST)


SCREEN = Gift
