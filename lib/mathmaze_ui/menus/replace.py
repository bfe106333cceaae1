"""Asks before a new game replaces the saved one. It starts on the answer that loses nothing."""

from __future__ import annotations

from ..views.page import Page
from ..views.tiles import Tiles
from .choosing import Choosing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..scene import Scene
    from ..screen import ScreenName


class Replace(Choosing):
    phase = "replace"

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, Tiles(scene.texts, ["go_on", "new_game"], "go_on"))

    def lay_out(self, canvas: Canvas) -> None:
        self.chooser.lay_out(canvas, canvas.height * 3 // 8)

    def draw(self, canvas: Canvas) -> None:
        Page(canvas, self.chooser.top - 2 * canvas.line).line(self._scene.texts.get("give_up"))
        self.chooser.draw(canvas)

    def take(self, choice: str) -> ScreenName | None:
        scene = self._scene
        return "menus.saved" if choice == "go_on" else scene.new_game(scene.shared.mode)


SCREEN = Replace
