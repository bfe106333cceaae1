"""Each pupil's answers on this handheld and their commonest slip, a page at a time."""

from __future__ import annotations

from mathmaze_core.maze.grid import LEFT, UP
from mathmaze_core.pupils.answer import RIGHT, SLIPS
from mathmaze_core.pupils.handout import untitled
from mathmaze_core.pupils.record import OUTCOMES

from .. import marks, sound
from ..board import P1
from ..colours import BLACK, GOLD, GREEN, GREY, WHITE
from ..screen import Screen
from ..views.footer import Footer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..canvas.canvas import Box, Canvas
    from ..screen import Area, ScreenName
    from .scene import Classroom

_NARROWEST = 240  # a column


class Records(Screen):
    phase = "records"

    def __init__(self, scene: Classroom) -> None:
        super().__init__()
        self._scene = scene
        self._handout = scene.handout or untitled(0)
        self._pupils = scene.classes.listed(self._handout)
        self.page = 0

    def lay_out(self, canvas: Canvas) -> None:
        self._footer = Footer(canvas, self._scene.texts.get("ok"))
        self._size = canvas.size_of("pupils.portrait")[0]
        across, down = (
            max(1, canvas.width // _NARROWEST),
            self._footer.top // (self._size + 2 * canvas.gap - 2),
        )
        room = (0, 0, canvas.width // across * across, self._footer.top // down * down)
        self._boxes = canvas.cells(room, across, down)
        self._pages = (len(self._pupils) - 1) // len(self._boxes) + 1
        self.page %= self._pages

    def lines_of(self, pupil: int) -> tuple[str, str]:
        word = self._scene.texts.get
        counts = self._scene.classes.record(self._handout, pupil).counts[:OUTCOMES]
        if not sum(counts):
            return "", ""
        score = word("right_of").format(counts[RIGHT], sum(counts))
        most = max(counts[1:])
        slip = word("slip_" + SLIPS[counts.index(most, 1) - 1].replace("-", "_"))
        return score, f"{slip}: {most}" if most else ""

    def draw(self, canvas: Canvas) -> None:
        for place, box in enumerate(self._boxes, self.page * len(self._boxes)):
            pupil = self._pupils[place] if place < len(self._pupils) else 0
            if canvas.patch(box, BLACK, pupil) and pupil:
                self._draw_pupil(canvas, box, pupil)
        self._footer.draw(canvas, self.page, self._pages)

    def _draw_pupil(self, canvas: Canvas, box: Box, pupil: int) -> None:
        gap, size, x, y = canvas.gap, self._size, box[0], box[1] + 1
        score, slip = self.lines_of(pupil)
        canvas.box(x, y, size, size, WHITE, 2 * gap)
        canvas.picture("pupils.portrait", pupil, x, y)
        x, y = x + size + 2 * gap, y + size // 2 - canvas.line + 1
        canvas.text(str(pupil), x, y, WHITE)
        canvas.text(slip, x, y + canvas.line + 1, GOLD)
        x += canvas.measure("40") + 2 * gap
        if score:
            canvas.picture("marks", marks.TICK, x, y, GREEN)
            canvas.text(score, x + canvas.mark + gap, y, GREEN)
        else:
            canvas.text(self._scene.texts.get("no_answers"), x, y, GREY)

    def press(self, key: int) -> ScreenName | None:
        self._scene.sound.play(sound.STEP)
        if key >= P1:
            return self.menu()
        self._turn(-1 if key in (UP, LEFT) else 1)
        return None

    def _turn(self, by: int) -> None:
        self.page = (self.page + by) % self._pages

    def menu(self) -> ScreenName | None:
        return "teacher.pages"

    def touch_areas(self, canvas: Canvas) -> list[Area]:
        return self._footer.touch_areas(self.menu, self._turn if self._pages > 1 else None)

    def touch_swipe(self, direction: int) -> None:
        self._turn(1 if direction in (UP, LEFT) else -1)


SCREEN = Records
