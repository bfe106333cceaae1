"""At first start: which language? Each is named in itself."""

from __future__ import annotations

from mathmaze_core.maze.grid import LEFT, UP

from .. import marks, sound
from ..board import P1
from ..texts import Texts, languages
from ..views.rows import Rows
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Language(Screen):
    phase = "language"

    def __init__(self, app: App) -> None:
        self._rows = Rows(app.kit)
        super().__init__(app, self._rows.group)
        self._codes = languages()
        self._rows.show([(marks.BLANK, Texts(code).get("name"), "", False) for code in self._codes])

    def press(self, key: int) -> str | None:
        app = self.app
        app.sound.play(sound.STEP)
        if key < P1:
            self._rows.move(-1 if key in (UP, LEFT) else 1)
            return None
        code = self._codes[self._rows.chosen]
        app.settings.choose("language", code)
        app.kit.texts = Texts(code)
        app.memory.save()
        return "title"


SCREEN = Language
