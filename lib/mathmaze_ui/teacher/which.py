"""Which class? None is picked beforehand."""

from __future__ import annotations

from .. import marks, sound
from ..board import P1
from ..colours import BLACK, GOLD
from ..screen import Screen
from ..views.page import Page
from ..views.rows import Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Canvas
    from ..screen import Area, ScreenName
    from ..views.rows import Row
    from .scene import Classroom

_A_PAGE = 3


class Which(Screen):
    phase = "register"

    def __init__(self, scene: Classroom) -> None:
        super().__init__()
        self._scene = scene
        self._to_play = scene.wanted == "teacher.register"
        if not self._to_play:
            self.phase = "teacher"
        # Those that are no longer here can be cleared too, and come last.
        others = scene.wanted == "teacher.clear" and bool(scene.classes.others())
        names = [f"class-{n + 1}" for n in range(len(scene.handed) + others)]
        self.chooser = Rows(names, self._row, -1)

    def _row(self, key: str) -> Row:
        place, word = self.chooser.names.index(key), self._scene.texts.get
        if place == len(self._scene.handed):
            return marks.BLANK, word("unread_records"), "", False
        return marks.CARD, self._scene.handed[place].heading or f"#{place + 1}", "", False

    def lay_out(self, canvas: Canvas) -> None:
        self.chooser.lay_out(
            canvas,
            "" if canvas.fingers else self._scene.texts.get("ok"),
            7 * canvas.line // 2,
            _A_PAGE,
        )

    def draw(self, canvas: Canvas) -> None:
        Page(canvas, canvas.line // 2).line(self._scene.texts.get("which_class"))
        self.chooser.draw(canvas)
        box = (
            (canvas.width - canvas.mark) // 2,
            2 * canvas.line,
            canvas.mark + 1 & ~1,
            canvas.mark,
        )
        cue = self.chooser.place < 0 and not canvas.tapping
        if canvas.patch(box, BLACK, cue) and cue:
            canvas.picture("marks", marks.DPAD, box[0], box[1], GOLD)

    def press(self, key: int) -> ScreenName | None:
        scene, place = self._scene, self.chooser.place
        scene.sound.play(sound.BUMP if key >= P1 and place < 0 else sound.STEP)
        if key < P1:
            self.chooser.move(key)
        elif place >= 0:
            scene.handout = scene.handed[place] if place < len(scene.handed) else None
            return scene.wanted
        return None

    def menu(self) -> ScreenName | None:
        return "menus.title" if self._to_play else "teacher.pages"

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        return self.chooser.touch_areas(canvas, lambda: self.press(P1))

    def touch_swipe(self, direction: int) -> None:
        self.chooser.touch_swipe(direction)


SCREEN = Which
