"""At first start: which language? Each is named in itself."""

from __future__ import annotations

from .. import marks, sound
from ..board import P1
from ..screen import Screen
from ..texts import Texts, languages
from ..views.rows import Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..scene import Scene
    from ..screen import Area, ScreenName


class Language(Screen):
    phase = "language"

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self.chooser = Rows(languages(), lambda it: (marks.BLANK, Texts(it).get("name"), "", False))

    def lay_out(self, canvas: Canvas) -> None:
        self.chooser.lay_out(canvas, "" if canvas.fingers else self._scene.texts.get("ok"))

    def draw(self, canvas: Canvas) -> None:
        self.chooser.draw(canvas)

    def press(self, key: int) -> ScreenName | None:
        scene = self._scene
        scene.sound.play(sound.STEP)
        if key < P1:
            self.chooser.move(key)
            return None
        scene.settings.choose("language", self.chooser.choice())
        scene.texts.speak(self.chooser.choice())
        scene.memory.put_choices()
        return "menus.title"

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        return self.chooser.touch_areas(canvas, lambda: self.press(P1))

    def touch_swipe(self, direction: int) -> None:
        self.chooser.touch_swipe(direction)


SCREEN = Language
