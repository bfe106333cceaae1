"""A screen whose keys move through its choices, and take one."""

from __future__ import annotations

from .. import sound
from ..board import P1
from ..screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..scene import Scene
    from ..screen import Area, ScreenName
    from ..views.chooser import Chooser


class Choosing(Screen):
    def __init__(self, scene: Scene, chooser: Chooser) -> None:
        super().__init__()
        self._scene = scene
        self.chooser = chooser

    def take(self, choice: str) -> ScreenName | None:
        raise NotImplementedError

    def press(self, key: int) -> ScreenName | None:
        choice = self.chooser.choice()
        self._scene.sound.play(sound.STEP if choice or key < P1 else sound.BUMP)
        if key < P1:
            self.chooser.move(key)
            return None
        return self.take(choice) if choice else None

    def menu(self) -> ScreenName | None:
        return "menus.title"

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        return self.chooser.touch_areas()
