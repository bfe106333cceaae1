"""At first start: which language? Each is named in itself."""

from __future__ import annotations

from mathmaze_core.maze.grid import LEFT, UP

from .. import marks, sound
from ..board import P1
from ..screen import Screen
from ..texts import Texts, languages
from ..views.rows import Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..scene import Scene
    from ..screen import ScreenName


class Language(Screen):
    phase = "language"

    def __init__(self, scene: Scene) -> None:
        self._rows = Rows(scene.kit)
        super().__init__(self._rows.group)
        self._scene = scene
        self._codes = languages()
        self._rows.show(self._codes, lambda code: (marks.BLANK, Texts(code).get("name"), "", False))

    def press(self, key: int) -> ScreenName | None:
        scene = self._scene
        scene.sound.play(sound.STEP)
        if key < P1:
            self._rows.move(-1 if key in (UP, LEFT) else 1)
            return None
        code = self._codes[self._rows.chosen]
        scene.settings.choose("language", code)
        scene.kit.texts = Texts(code)
        scene.memory.put_choices()
        return "menus.title"


SCREEN = Language
