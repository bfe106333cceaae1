"""The settings, a row each: up and down pick one, left and right change it."""

from __future__ import annotations

from mathmaze_core.maze.grid import DOWN, LEFT, RIGHT, UP
from mathmaze_core.play.modes import ROBOT_RIVAL
from mathmaze_core.settings.table import KEY, TABLE

from .. import marks, sound
from ..board import P1
from ..screen import Screen
from ..views.rows import Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..scene import Scene
    from ..screen import Area, ScreenName
    from ..views.rows import Row

# One write for a run of changes spares the flash.
_SAVE_AFTER_MS = 3000


class Setup(Screen):
    phase = "setup"

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self.chooser = Rows(self._keys(), self._row)

    def lay_out(self, canvas: Canvas) -> None:
        self.chooser.lay_out(canvas, self._scene.texts.get("ok"))

    def draw(self, canvas: Canvas) -> None:
        self.chooser.draw(canvas)

    def _keys(self) -> list[str]:
        """The settings that matter in the mode chosen."""
        return [row[KEY] for row in TABLE if self._scene.settings.matters(row[KEY])]

    def _row(self, key: str) -> Row:
        settings, word = self._scene.settings, self._scene.texts.get
        value, locked = settings.get(key), settings.locked(key)
        mark, name = marks.BLANK, key
        if key.startswith("win_"):
            mark, name = int(key[-1]) - 1, "own_goal"
            if mark == 1 and settings.mode().has(ROBOT_RIVAL):
                mark = marks.ROBOT
        if key == "language":
            shown = word("name")
        elif key == "mode":
            shown = word(str(value))
        elif key in ("version", "robot", "topic"):
            shown = word(f"{key}_{value}")
        elif key == "code":
            shown = word("random") if value is None else str(value)
        elif not value:
            shown = word("same" if name == "own_goal" else "no")
        else:
            # MicroPython finds no two ranges equal.
            shown = str(value) if 2 in (settings.allowed(key) or ()) else word("yes")
        return mark, word(name), shown, locked

    def press(self, key: int) -> ScreenName | None:
        scene = self._scene
        setting = self.chooser.choice()
        if setting == "code" and (key >= P1 or key == RIGHT):
            return "menus.code"
        if key >= P1:
            return self.menu()
        if key in (UP, DOWN):
            self.chooser.move(key)
        elif scene.settings.locked(setting):
            scene.sound.play(sound.BUMP)
            return None
        else:
            self._change(setting, -1 if key == LEFT else 1)
        scene.sound.play(sound.STEP)
        return None

    def _change(self, key: str, change: int) -> None:
        scene, settings = self._scene, self._scene.settings
        if key == "code":
            settings.type_code(None)
        else:
            values: list[int | str] = list(settings.allowed(key) or ())
            now = settings.get(key)
            place = values.index(now) if now is not None and now in values else 0
            settings.choose(key, values[(place + change) % len(values)])
        if key == "language":
            scene.texts.speak(settings.language())
            self.lay_out(scene.canvas)
        self.chooser.show(self._keys())
        self.chooser.place = self.chooser.names.index(key)  # rows above it may come and go
        self.wake_at = self.age + _SAVE_AFTER_MS

    def repeats(self, direction: int) -> bool:
        return direction in (LEFT, RIGHT) and self.chooser.choice() == "answer_seconds"

    def wake(self, age: int) -> ScreenName | None:
        self._scene.memory.put_choices()
        return None

    def menu(self) -> ScreenName | None:
        return "menus.title"

    def leave(self) -> None:
        self._scene.memory.put_choices()

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        return self.chooser.touch_areas(canvas, self.menu, self.repeats(LEFT))

    def touch_swipe(self, direction: int) -> None:
        self.chooser.touch_swipe(direction)


SCREEN = Setup
