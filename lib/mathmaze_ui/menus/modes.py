"""The games for one child, or those for several."""

from __future__ import annotations

from mathmaze_core.play.modes import AS_MANY_AS_SET, MODES, WHOLE_CLASS, mode_named

from ..colours import BLACK
from ..views.stack import Stack
from .choosing import Choosing
from .ways_in import COMPANY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..scene import Scene
    from ..screen import ScreenName


class Modes(Choosing):
    phase = "modes"

    def __init__(self, scene: Scene) -> None:
        company = scene.settings.word("company")
        self._picture, alone = "menus." + company, company == COMPANY[0]
        names = [
            mode.name
            for mode in map(mode_named, MODES)
            if (mode.players != AS_MANY_AS_SET) == alone and not mode.has(WHOLE_CLASS)
        ]
        first = scene.settings.word("mode")
        stack = Stack(scene.texts, names + ["leave"], first if first in names else names[0])  # noqa: RUF005
        super().__init__(scene, stack)

    def lay_out(self, canvas: Canvas) -> None:
        # The smallest screen has no room for the picture.
        self.chooser.lay_out(canvas, canvas.size_of(self._picture)[1] + 8 if canvas.large else 0)

    def draw(self, canvas: Canvas) -> None:
        if canvas.large:
            width, height = canvas.size_of(self._picture)
            x, y = (canvas.width - width) // 2, self.chooser.top - height - 4
            if canvas.patch((x, y, width, height), BLACK):
                canvas.picture(self._picture, 0, x, y)
        self.chooser.draw(canvas)

    def take(self, choice: str) -> ScreenName | None:
        if choice == "leave":
            return self.menu()
        self._scene.shared.mode = mode_named(choice)
        return "menus.new"


SCREEN = Modes
